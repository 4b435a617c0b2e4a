"""Run a duel on a Dask cluster on this machine. For a real one, pass its address to Client."""

from dask.distributed import Client

from euchre.bots import RandomBot, RuleBot, duel

if __name__ == "__main__":
    with Client(n_workers=2, threads_per_worker=1, dashboard_address=None) as client:
        print(duel(RuleBot(), RandomBot(), deals=400, seed=1, executor=client))

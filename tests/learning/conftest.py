from tests.promises.surface import CAN_LEARN

collect_ignore_glob = [] if CAN_LEARN else ["test_*.py"]

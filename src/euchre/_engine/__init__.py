"""What the solver, the bots and `euchre.learning` need in order to play many hands fast.

`tables` writes the core's rules down as arrays, so that no engine has a copy of them. Only the few
lines of trick play stand in each engine, and a lockstep test holds each to the core.
"""

"""A hand as plain integers, for whatever plays many: the solver and the batches.

The same functions run as Python, or compiled by numba. They know the two rules of a trick, in
`tricks`, and look every other rule up in the `tables` that are derived from the core.
"""

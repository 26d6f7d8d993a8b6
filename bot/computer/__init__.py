"""The open-card solver and the computer player. Only `pool` can be imported without loading NumPy and Numba."""

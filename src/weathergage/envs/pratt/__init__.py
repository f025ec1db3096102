"""Pratt's game for trainers: `parallel` for PettingZoo, and `gym` for Gymnasium."""

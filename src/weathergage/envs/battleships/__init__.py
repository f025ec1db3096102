"""Battleships for trainers: `aec` for PettingZoo, and `gym` and `vector` for Gymnasium."""

"""The shooting orders that a captain asks for with a move, which the referee then writes."""

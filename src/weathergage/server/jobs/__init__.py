"""What routes hand to worker processes. Workers import these, so they import no web framework."""

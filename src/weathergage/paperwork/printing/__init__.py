"""All that is printed, as PDF. Each part makes pieces, and the press lays them out.

`ships`, `evening`, `tally` and `grids` each make one kind of PDF.
"""

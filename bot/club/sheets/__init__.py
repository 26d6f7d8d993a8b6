"""A club's spreadsheet of series results.

`cells` turns a file into text; `listed` and `crossed` turn each layout into the same `Row`s; `tabling` seats them.
"""

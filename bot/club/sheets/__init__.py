"""A club's spreadsheet of series results: a row for each player in each series."""

"""What people can do at a table besides moving. Each gives a new `Table`."""

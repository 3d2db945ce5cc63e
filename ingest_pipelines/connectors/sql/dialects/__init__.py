"""Each module here says how one kind of database's columns are fetched so that they keep their values."""

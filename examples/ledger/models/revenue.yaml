key: month

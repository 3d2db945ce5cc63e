key: product

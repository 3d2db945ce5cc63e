key: sku

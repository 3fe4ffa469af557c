tests:
  - name: tells a guest the stock of a product named in the plural
    user: null
    turns:
      - say: have you got electric kettles in stock?
        expect: { skill: check_stock, status: done, result: { product: { sku: KET-2 } } }

  - name: finds part of a Chinese name
    user: null
    turns:
      - say: 茉莉花还有货吗
        expect: { skill: check_stock, status: done, result: { product: { sku: TEA-8 } } }

  - name: asks which of several products
    user: null
    turns:
      - say: do you sell backpacks?
        expect: { skill: check_stock, status: question }
      - say: the blue one
        expect: { status: done, result: { product: { sku: BAG-20B } } }

  - name: names what comes closest to an unknown product
    user: null
    turns:
      - invoke: { skill: check_stock, params: { sku: gaming keyboard } }
        expect: { status: refused, error: product_not_found, text: mechanical keyboard }

  - name: starts nothing for another kind of stock
    user: null
    turns:
      - say: the stock market fell today
        expect: { skill: null }

tests:
  - name: shows the total and address, then orders
    user: { id: demo, verified: true }
    turns:
      - say: I want to order 3 paper notebooks
        expect: { skill: create_order, status: confirm, params: { sku: NOTE-5, quantity: 3 }, text: "19.50" }
      - say: yes
        expect: { status: done, result: { order: { total: 1950 } } }

  - name: asks which of several products
    user: { id: demo, verified: true }
    turns:
      - say: 帮我买一个背包
        expect: { skill: create_order, status: question }
      - say: 绿色的
        expect: { status: confirm, params: { sku: BAG-20G } }

  - name: says that a product is out of stock
    user: { id: demo, verified: true }
    turns:
      - invoke: { skill: create_order, params: { sku: turntable }, confirmed: true }
        expect: { status: refused, error: out_of_stock }

  - name: says how far the balance falls short
    user: { id: demo, verified: true }
    turns:
      - invoke: { skill: create_order, params: { sku: MON-27, quantity: 5 }, confirmed: true }
        expect: { status: refused, error: insufficient_balance, text: "3,245.00" }

  - name: refuses a quantity of none
    user: { id: demo, verified: true }
    turns:
      - invoke: { skill: create_order, params: { sku: NOTE-5, quantity: 0 }, confirmed: true }
        expect: { status: refused }

  - name: starts nothing for a story
    user: { id: demo, verified: true }
    turns:
      - say: I bought a kettle at the market last week
        expect: { skill: null }

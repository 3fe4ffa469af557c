tests:
  - name: lists only the user's own orders
    user: { id: neighbour }
    turns:
      - say: what have I ordered so far?
        expect: { skill: list_orders, status: done, result: { orders: [{ order_id: A20001 }] } }
      - say: where is the first one?
        expect: { text: A20001 }

  - name: lists the orders in one state
    user: { id: demo, verified: true }
    turns:
      - say: 列出已发货的订单
        expect: { skill: list_orders, params: { status: SHIPPED }, text: A10229 }

  - name: says so when there are none
    turns:
      - invoke: { skill: list_orders, params: {} }
        expect: { status: done, text: no orders yet }

  - name: refuses a state that does not exist
    user: { id: demo, verified: true }
    turns:
      - invoke: { skill: list_orders, params: { status: LOST } }
        expect: { status: refused }

  - name: starts nothing for another kind of order
    user: { id: demo, verified: true }
    turns:
      - say: the printer is out of order
        expect: { skill: null }

tests:
  - name: finds an order however its number is typed
    user: { id: demo, verified: true }
    turns:
      - say: "where has #a10229 got to?"
        expect: { skill: get_order_status, status: done, result: { order: { order_id: A10229, status: SHIPPED } } }

  - name: finds an order by what is in it
    user: { id: demo, verified: true }
    turns:
      - say: 我的键盘订单发货了吗
        expect: { skill: get_order_status, status: done, result: { order: { order_id: A10231 } } }

  - name: asks which order
    user: { id: demo, verified: true }
    turns:
      - say: track my order
        expect: { skill: get_order_status, status: question }
      - say: A10229
        expect: { status: done }

  - name: treats another customer's order as unknown
    user: { id: demo, verified: true }
    turns:
      - invoke: { skill: get_order_status, params: { order_id: A20001 } }
        expect: { status: refused, error: order_not_found, text: Check the number }

  - name: starts nothing for another kind of where
    user: { id: demo, verified: true }
    turns:
      - say: where is Mount Fuji?
        expect: { skill: null }

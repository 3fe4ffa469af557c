tests:
  - name: closes a delivered order after a yes
    user: { id: demo, verified: true }
    turns:
      - say: you can close order A10228
        expect: { skill: close_order, status: confirm }
      - say: yes
        expect: { status: done, result: { order: { status: CLOSED } } }

  - name: explains that only a delivered order can be closed
    user: { id: demo, verified: true }
    turns:
      - say: 订单A10229确认收货
        expect: { skill: close_order, status: refused, error: wrong_status, text: 已送达 }

  - name: refuses an unknown order
    user: { id: demo, verified: true }
    turns:
      - invoke: { skill: close_order, params: { order_id: A99999 }, confirmed: true }
        expect: { status: refused, error: order_not_found }

  - name: starts nothing for another kind of closing
    user: { id: demo, verified: true }
    turns:
      - say: please close the door
        expect: { skill: null }

tests:
  - name: cancels after a yes, showing the amount
    user: { id: demo, verified: true }
    turns:
      - invoke: { skill: create_order, params: { sku: NOTE-5 }, confirmed: true }
        expect: { status: done }
      - say: cancel that order
        expect: { skill: cancel_order, status: confirm, text: "6.50" }
      - say: yes
        expect: { status: done, result: { order: { status: CANCELLED } } }

  - name: leaves the order alone after a no
    user: { id: demo, verified: true }
    turns:
      - say: 请取消A10231这个订单
        expect: { skill: cancel_order, status: confirm }
      - say: 算了
        expect: { status: chat }
      - invoke: { skill: get_order_status, params: { order_id: A10231 } }
        expect: { result: { order: { status: PENDING_SHIPMENT } } }

  - name: offers a refund for an order that has shipped
    user: { id: demo, verified: true }
    turns:
      - say: cancel order A10229 please
        expect: { skill: cancel_order, status: refused, error: wrong_status, text: refund }

  - name: refuses an unknown order
    user: { id: demo, verified: true }
    turns:
      - invoke: { skill: cancel_order, params: { order_id: A99999 }, confirmed: true }
        expect: { status: refused, error: order_not_found }

  - name: starts nothing when told not to
    user: { id: demo, verified: true }
    turns:
      - say: do not cancel order A10231
        expect: { skill: null }

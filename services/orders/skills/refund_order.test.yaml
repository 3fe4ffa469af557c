tests:
  - name: refunds once
    user: { id: demo, verified: true }
    turns:
      - invoke: { skill: create_order, params: { sku: NOTE-5 }, confirmed: true }
        expect: { status: done }
      - say: I'd like a refund for it
        expect: { skill: refund_order, status: confirm }
      - say: yes
        expect: { status: done, result: { order: { status: REFUNDED } } }
      - say: refund it
        expect: { status: refused, text: already gone back }

  - name: waits for a person above 500.00
    user: { id: demo, verified: true }
    turns:
      - say: 订单A10227我要退款
        expect: { skill: refund_order, status: confirm, text: 人工审核 }
      - say: 确认
        expect: { status: pending }

  - name: treats another customer's order as unknown
    user: { id: demo, verified: true }
    turns:
      - invoke: { skill: refund_order, params: { order_id: A20001 }, confirmed: true }
        expect: { status: refused, error: order_not_found }

  - name: refuses an overlong order number
    user: { id: demo, verified: true }
    turns:
      - invoke:
          {
            skill: refund_order,
            params:
              {
                order_id: A1234567890A1234567890A1234567890A1234567890A1234567890A1234567890A1234567890A1234567890A1234567890A1234567890,
              },
            confirmed: true,
          }
        expect: { status: refused }

  - name: starts nothing for a story
    user: { id: demo, verified: true }
    turns:
      - say: my brother got a refund from an airline once
        expect: { skill: null }

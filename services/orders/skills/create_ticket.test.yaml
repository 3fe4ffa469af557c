tests:
  - name: opens a ticket about an order
    user: { id: demo, verified: true }
    turns:
      - say: "raise a ticket for order A10229: the strap is torn"
        expect:
          { skill: create_ticket, status: done, result: { ticket: { order_id: A10229, subject: the strap is torn } } }

  - name: asks what the problem is
    user: { id: demo, verified: true }
    turns:
      - say: 我想提交一个工单
        expect: { skill: create_ticket, status: question }
      - say: 网页一直打不开
        expect: { status: done, result: { ticket: { subject: 网页一直打不开 } } }

  - name: refuses an empty subject
    user: { id: demo, verified: true }
    turns:
      - invoke: { skill: create_ticket, params: { subject: " " } }
        expect: { status: refused }

  - name: treats another customer's order as unknown
    user: { id: demo, verified: true }
    turns:
      - invoke: { skill: create_ticket, params: { subject: late, order_id: A20001 } }
        expect: { status: refused, error: order_not_found }

  - name: starts nothing for another kind of ticket
    user: { id: demo, verified: true }
    turns:
      - say: I lost my cinema ticket
        expect: { skill: null }

tests:
  - name: issues one invoice an order
    user: { id: demo, verified: true }
    turns:
      - say: please issue an invoice for A10229 made out to Fern Studio
        expect: { skill: create_invoice, status: done, result: { invoice: { title: Fern Studio, total: 5200 } } }
      - invoke: { skill: create_invoice, params: { order_id: A10229 } }
        expect: { status: refused, error: already_invoiced }

  - name: invoices the order just placed
    user: { id: demo, verified: true }
    turns:
      - invoke: { skill: create_order, params: { sku: NOTE-5 }, confirmed: true }
        expect: { status: done }
      - say: 给这个订单开张发票
        expect: { skill: create_invoice, status: done, result: { invoice: { title: Demo Customer } } }

  - name: refuses an unknown order
    user: { id: demo, verified: true }
    turns:
      - invoke: { skill: create_invoice, params: { order_id: A99999 } }
        expect: { status: refused, error: order_not_found }

  - name: starts nothing when told not to
    user: { id: demo, verified: true }
    turns:
      - say: I don't need an invoice
        expect: { skill: null }

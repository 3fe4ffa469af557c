tests:
  - name: changes the address of an order that has not shipped
    user: { id: demo, verified: true }
    turns:
      - say: please send a10231 to 40 Harbour Road, Leith
        expect:
          {
            skill: update_order_address,
            status: done,
            result: { order: { order_id: A10231, address: { line: "40 Harbour Road, Leith" } } },
          }

  - name: asks for the new address
    user: { id: demo, verified: true }
    turns:
      - say: 修改订单A10230的收货地址
        expect: { skill: update_order_address, status: question }
      - say: 杭州市西湖区文三路90号
        expect: { status: done, result: { order: { address: { line: 杭州市西湖区文三路90号 } } } }

  - name: explains that a shipped order cannot change
    user: { id: demo, verified: true }
    turns:
      - invoke: { skill: update_order_address, params: { order_id: A10229, address: 40 Harbour Road } }
        expect: { status: refused, error: wrong_status, text: already shipped }

  - name: treats another customer's order as unknown
    user: { id: demo, verified: true }
    turns:
      - invoke: { skill: update_order_address, params: { order_id: A20001, address: 40 Harbour Road } }
        expect: { status: refused, error: order_not_found }

  - name: needs a verified user
    user: { id: demo }
    turns:
      - invoke: { skill: update_order_address, params: { order_id: A10231, address: 40 Harbour Road } }
        expect: { status: refused, error: verification_required }

  - name: starts nothing for the shop's own address
    user: { id: demo, verified: true }
    turns:
      - say: where is your head office?
        expect: { skill: null }

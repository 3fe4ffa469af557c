skill:
  name: update_order_address
  version: 1.0.0
  domain: orders
  effect: write
  description: >-
    Change the delivery address, recipient or contact phone of an order that has not shipped yet.
    Do NOT use it to ask where an order is or where it is going (get_order_status), to cancel or refund one,
    or to give the address of a new order (create_order).
  title: { en: change an order's delivery details, zh: 修改订单的收货信息 }
  aliases: [change address, delivery address, shipping address, redirect, recipient, 改地址, 收货地址, 收货人, 收件人]
  triggers:
    - change the address of order {order_id} to {address}
    - change the delivery address to {address}
    - update the shipping address on {order_id} to {address}
    - please ship {order_id} to {address} instead
    - send {order_id} to {address}
    - can you deliver {order_id} to {address}
    - redirect my parcel to {address}
    - reroute {order_id} to {address}
    - I have moved, my new address is {address}
    - "new address for {order_id}: {address}"
    - the address on {order_id} should be {address}
    - "{order_id} needs to go to {address}"
    - I entered the wrong address
    - I need to correct the address on my order
    - fix a typo in the delivery address
    - I'd like it delivered somewhere else
    - edit my shipping details
    - change the recipient of {order_id} to {recipient}
    - put {order_id} in the name of {recipient}
    - the name on the parcel should be {recipient}
    - update the phone number on {order_id} to {phone}
    - set the contact number for my delivery to {phone}
    - send {order_id} to {address}, recipient {recipient}, phone {phone}
    - 把订单{order_id}的地址改成{address}
    - 收货地址改为{address}
    - "{order_id}的地址换成{address}"
    - 麻烦把{order_id}改寄到{address}
    - 订单{order_id}送到{address}
    - 帮我寄到{address}
    - 那个订单寄到{address}
    - 这单送到{address}
    - "{order_id}改发到{address}"
    - 地址改到{address}
    - 请将配送地址更新为{address}
    - 我搬家了，新地址是{address}
    - 我要修改收货地址
    - 地址填错了，帮我改一下
    - 想换个地方收货
    - 更改订单的收件信息
    - 把{order_id}的收货人改成{recipient}
    - 收件人换成{recipient}
    - 订单{order_id}的联系电话改成{phone}
    - 收货手机号换成{phone}
    - 地址改成{address}，收件人{recipient}，电话{phone}
    - ship {order_id} to {address} attn {recipient}
    - "{order_id}都寄到{address}"
    - new addy for {order_id} is {address}
    - new mobile number on {order_id} is {phone}
    - make the recipient {recipient}
    - my order has to go to {address}
    - "{order_id}的手机号改成{phone}"
    - 我换手机号了
    - can {order_id} go to {address} instead
  not_for:
    - what is your office address
    - change my email address
    - I moved house last year
    - update my password
    - 你们公司地址在哪里
    - 修改我的登录邮箱
  verified: true
  batch: true
  conflicts:
    - { skill: cancel_order, same: order_id }
    - { skill: refund_order, same: order_id }
  needs_one_of: [address, recipient, phone]
  parameters:
    type: object
    properties:
      order_id:
        type: string
        minLength: 1
        maxLength: 100
        description: The order number, in any letter case, with or without a hash sign.
        label: { en: order number, zh: 订单号 }
        ask: { en: "Which order should I change?", zh: 要修改哪个订单？ }
        candidates: { skill: list_orders }
      address:
        type: string
        format: address
        minLength: 2
        maxLength: 300
        sensitive: true
        description: The complete new address.
        label: { en: new address, zh: 新地址 }
        ask: { en: "What is the new address?", zh: 新的收货地址是什么？ }
      recipient:
        type: string
        format: person
        minLength: 1
        maxLength: 100
        sensitive: true
        description: The name of the person who will receive it.
        label: { en: recipient, zh: 收货人 }
        ask: { en: "Who should receive it?", zh: 新的收货人是谁？ }
      phone:
        type: string
        format: phone
        minLength: 5
        maxLength: 40
        sensitive: true
        description: The number that the courier should call.
        label: { en: phone number, zh: 联系电话 }
        ask: { en: "Which number should the courier call?", zh: 新的联系电话是多少？ }
    required: [order_id]
  preconditions:
    - that: '!has(params.address) || params.address.trim() != ""'
      param: address
      message: { en: The new address is empty., zh: 新地址不能为空。 }
    - that: '!has(params.recipient) || params.recipient.trim() != ""'
      param: recipient
      message: { en: The recipient's name is empty., zh: 收货人不能为空。 }
    - that: '!has(params.phone) || params.phone.matches("([0-9０-９][^0-9０-９]*){5}")'
      param: phone
      message: { en: That is not a phone number., zh: 这不是有效的电话号码。 }
  steps:
    # Identity is checked twice before any state is revealed: the worker requires a verified user, and this
    # look-up sees only that user's orders. It holds the order's lock until the change commits.
    - call_tool: find_order
      args: { order_id: $order_id }
      check:
        - that: result.status in ["PENDING_SHIPMENT", "SHIPPED"]
          code: wrong_status
          message:
            en: Order {result.order_id} is {result.status|word}, so its delivery details can no longer be changed.
            zh: 订单 {result.order_id} {result.status|word}，不能再修改收货信息。
        - that: result.status == "PENDING_SHIPMENT"
          code: wrong_status
          message:
            en: Order {result.order_id} has already shipped, so I can't change its delivery details. I can open a support ticket for it.
            zh: 订单 {result.order_id} 已发货，不能再修改收货信息。需要的话，我可以为它提交工单。
    - call_tool: set_address
      args: { order: $steps.find_order, line: $address, recipient: $recipient, phone: $phone }
    # `later` keeps the change and goes on trying this step behind the reply.
    - call_tool: notify
      args:
        event: order.address_changed
        user_id: $user.id
        order_id: $steps.set_address.order_id
        address: $steps.set_address.address
      fallback: later
  success_criteria:
    - steps.set_address.status == "PENDING_SHIPMENT"
  returns: { order: $steps.set_address }
  reply:
    - when: has(params.phone)
      en: Order {result.order.order_id} will go to {result.order.address.recipient} at {result.order.address.line}, phone {result.order.address.phone}.
      zh: 订单 {result.order.order_id} 将寄往{result.order.address.line}，收货人 {result.order.address.recipient}，电话 {result.order.address.phone}。
    - en: Order {result.order.order_id} will go to {result.order.address.recipient} at {result.order.address.line}.
      zh: 订单 {result.order.order_id} 将寄往{result.order.address.line}，收货人 {result.order.address.recipient}。
  remember:
    from: $result.order
    param: order_id
    id: "{item.order_id}"
    label: "{item.items.name|list}"
    summary:
      en: Order {item.order_id} ({item.items.name|list}, {item.total|money}) is {item.status|word}.
      zh: 订单 {item.order_id}（{item.items.name|list}，{item.total|money}）{item.status|word}。

tests:
  - name: tells the balance in either language
    user: { id: neighbour }
    turns:
      - say: how much credit is left on my account?
        expect: { skill: get_balance, status: done, result: { balance: 5000 }, text: "50.00" }
      - say: 我账户里还剩多少钱
        expect: { skill: get_balance, text: 余额 }

  - name: explains that the user has no account
    turns:
      - invoke: { skill: get_balance, params: {} }
        expect: { status: refused, error: account_not_found }

  - name: asks a guest to log in
    user: null
    turns:
      - invoke: { skill: get_balance, params: {} }
        expect: { status: refused, error: login_required }

  - name: starts nothing for another kind of balance
    turns:
      - say: yoga is good for balance
        expect: { skill: null }

tests:
  - name: answers a guest in each language
    user: null
    turns:
      - say: what are your rules on returns?
        expect: { skill: search_policy, status: done, text: full refund }
      - say: 你们的运费是怎么收的
        expect: { skill: search_policy, status: done, text: 包邮 }

  - name: says so when no passage fits
    user: null
    turns:
      - invoke: { skill: search_policy, params: { question: what is your policy on llamas } }
        expect: { status: done, text: found nothing }

  - name: refuses an empty question
    user: null
    turns:
      - invoke: { skill: search_policy, params: { question: " " } }
        expect: { status: refused }

  - name: starts nothing for another kind of rule
    user: null
    turns:
      - say: explain the offside rule
        expect: { skill: null }

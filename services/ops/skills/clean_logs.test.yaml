tests:
  - name: reads the age from words
    user: { id: operator, scopes: [admin] }
    turns:
      - say: purge logs older than 30 days
        expect: { skill: clean_logs, params: { older_than_days: 30 } }

  - name: shows what it will delete
    user: { id: operator, scopes: [admin] }
    turns:
      - invoke: { skill: clean_logs, params: { target: LOGS, older_than_days: 30 } }
        expect: { status: confirm, text: 30 days }
      - say: yes
        expect: { status: done, result: { target: logs } }

  - name: never deletes today's logs
    user: { id: operator, scopes: [admin] }
    turns:
      - invoke: { skill: clean_logs, params: { target: logs, older_than_days: 0 }, confirmed: true }
        expect: { status: refused }

  - name: works on log targets only
    user: { id: operator, scopes: [admin] }
    turns:
      - invoke: { skill: clean_logs, params: { target: files, older_than_days: 30 }, confirmed: true }
        expect: { status: refused, error: unknown_target }

  - name: starts nothing for logging in
    user: { id: operator, scopes: [admin] }
    turns:
      - say: I forgot how to log in
        expect: { skill: null }

tests:
  - name: backs up a named target
    user: { id: operator, scopes: [admin] }
    turns:
      - say: make a backup of files
        expect: { skill: backup_data, status: done, result: { target: files } }

  - name: asks for the target
    user: { id: operator, scopes: [admin] }
    turns:
      - say: 帮我做一次备份
        expect: { skill: backup_data, status: question }
      - say: files
        expect: { status: done }

  - name: takes no path, and lists the names
    user: { id: operator, scopes: [admin] }
    turns:
      - invoke: { skill: backup_data, params: { target: ../files } }
        expect: { status: refused, error: unknown_target, text: "use: files" }

  - name: is for admins only
    turns:
      - invoke: { skill: backup_data, params: { target: files } }
        expect: { status: refused, error: scope_required }

  - name: starts nothing for another kind of backup
    user: { id: operator, scopes: [admin] }
    turns:
      - say: she sings backup in a band
        expect: { skill: null }

tests:
  - name: reports every target, then one
    user: { id: operator, scopes: [admin] }
    turns:
      - say: how much room is left on the disk?
        expect: { skill: check_disk_space, status: done, text: free of }
      - say: 看下logs的磁盘空间
        expect: { skill: check_disk_space, result: { disks: [{ target: logs }] } }

  - name: takes no path
    user: { id: operator, scopes: [admin] }
    turns:
      - invoke: { skill: check_disk_space, params: { target: ./logs } }
        expect: { status: refused, error: unknown_target }

  - name: is for admins only
    turns:
      - invoke: { skill: check_disk_space, params: {} }
        expect: { status: refused, error: scope_required }

  - name: starts nothing for another kind of space
    user: { id: operator, scopes: [admin] }
    turns:
      - say: how big is outer space?
        expect: { skill: null }

tests:
  - name: cancels a task by its name
    timezone: Asia/Shanghai
    sentAt: 2040-03-05T06:30:00+08:00
    turns:
      - invoke: { skill: create_task, params: { title: dentist, schedule_time: "2040-03-08T15:00:00+08:00" } }
        expect: { status: done }
      - say: delete the dentist reminder
        expect: { skill: cancel_task, status: done, result: { task: { status: cancelled } } }
      - invoke: { skill: list_tasks, params: {} }
        expect: { text: no upcoming tasks }

  - name: cancels the task just spoken of
    timezone: Asia/Shanghai
    sentAt: 2040-03-05T06:30:00+08:00
    turns:
      - invoke: { skill: create_task, params: { title: dentist, schedule_time: "2040-03-08T15:00:00+08:00" } }
        expect: { status: done }
      - say: 把这个提醒删了
        expect: { skill: cancel_task, status: done }

  - name: refuses an unknown id
    turns:
      - invoke: { skill: cancel_task, params: { task_id: nonsense } }
        expect: { status: refused, error: task_not_found }

  - name: refuses an overlong id
    turns:
      - invoke:
          {
            skill: cancel_task,
            params:
              {
                task_id: A1234567890A1234567890A1234567890A1234567890A1234567890A1234567890A1234567890A1234567890A1234567890A1234567890,
              },
          }
        expect: { status: refused }

  - name: starts nothing when told not to
    turns:
      - say: don't cancel my reminder
        expect: { skill: null }

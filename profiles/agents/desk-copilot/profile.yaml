isForStaff: true
settings:
  tools: [desk_report]

# The built-in tools. A profile lists the tasks that its agent offers; those without an intent are always there.
# A field's `format` selects its parser and its touch widget. A changed field forgets the choices that a tool
# offered for the fields below it.

- id: check_in
  intent: check_in
  description: Check the patient in for today's appointment.
  effect: write
  needs_patient: true
  parameters:
    properties:
      appointment: {format: choice}

- id: undo_check_in
  description: Take back a check-in. For staff at the desk alone.
  effect: write
  needs_patient: true
  parameters:
    properties:
      appointment: {format: choice}

- id: book_appointment
  intent: book
  description: Book a new appointment.
  amended_by: move_appointment
  effect: write
  needs_patient: true
  parameters:
    properties:
      visit_type: {format: choice, description: The kind of visit.}
      clinician: {format: choice}
      when: {type: object, format: when, description: The day and time wished for.}
      slot: {format: choice}

- id: move_appointment
  intent: reschedule
  description: Move an existing appointment to another day or time.
  amended_by: move_appointment
  effect: write
  needs_patient: true
  parameters:
    properties:
      appointment: {format: choice}
      clinician: {format: choice}
      when: {type: object, format: when, description: The new day and time.}
      slot: {format: choice}

- id: cancel_appointment
  intent: cancel
  description: Cancel an existing appointment.
  effect: write
  needs_patient: true
  parameters:
    properties:
      appointment: {format: choice}
      reason: {format: text, maxLength: 2000}

- id: find_appointments
  intent: my_appointments
  description: Tell the patient when their appointments are.
  needs_patient: true

- id: leave_request
  intent: leave_request
  description: Take a message and a number to call back, from a new patient or anyone else.
  effect: write
  parameters:
    properties:
      name: {format: person_name, maxLength: 200}
      phone: {format: phone, pattern: '^\+?[0-9]{6,15}$'}
      message: {format: text, maxLength: 2000}
    required: [name, phone, message]

- id: opening_hours
  intent: opening_hours
  description: Tell the clinic's opening hours, in general or on one day.
  parameters:
    properties:
      when: {type: object, format: when}

- id: identify_patient
  description: Find the patient by name and birth date, and bind them to this session.
  parameters:
    properties:
      name: {format: person_name, maxLength: 200}
      birth_date: {format: birth_date}
      spelling: {format: spelling, maxLength: 200, description: The family name as spelled or typed.}
      acting_for: {format: acting_for, enum: [child, other]}
    required: [name, birth_date]

- id: forget_patient
  description: Unbind the patient from this session, and void any open proposal.

- id: confirm
  description: Commit a proposal to which the caller has said yes. Repeating it returns the same result.
  parameters:
    properties:
      proposal: {}
    required: [proposal]

- id: withdraw
  description: Void a proposal that has not been confirmed.
  parameters:
    properties:
      proposal: {}
    required: [proposal]

- id: call_staff
  description: Ask for a person, with a summary so that the caller need not repeat their story.
  parameters:
    properties:
      reason: {maxLength: 100}
      summary: {maxLength: 8000}
      may_be_anyone: &may_be_anyone {type: boolean, description: The caller may no longer be the session's patient.}
    required: [reason, summary]

- id: raise_emergency
  description: Alert staff at once, with the caller's exact words.
  parameters:
    properties:
      words: {maxLength: 4000}
      may_be_anyone: *may_be_anyone
    required: [words]

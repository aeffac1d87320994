# The words of practices' files. Case, accents, spaces and punctuation do not count. An earlier heading beats a later one.
headings:
  patient_number: >
    patient id, patient number, patient no, pat id, pid, mrn, medical record number, record number, chart number,
    chart no, chart, emis number, account number, nhs number, nhs no
  family: last name, family name, surname, family, last, lname
  given: first name, given name, given names, first names, forename, forenames, given, first, fname, christian name
  name: full name, name, patient, client, client name, last first, last name first name, surname forename
  birth_name: birth name, maiden name
  birth_date: date of birth, birth date, dob, birthday, born, born on, birth, birth dt
  active: active, is active, registration status, status
  deceased: deceased, date of death, death date, deceased date, died, dod
  appointment_number: appointment id, appointment number, appt id, appt no, booking id, booking reference, visit id
  date: >
    appointment date, appt date, visit date, date, start date, date time, date and time, appointment date time, start,
    starts, starts at, start date time, scheduled, when, day, appointment, start time, appointment time, time
  time: appointment time, appt time, start time, time, start, starts, from, slot
  end: end time, end, ends, ends at, finish, until, to, end date time
  minutes: duration, duration minutes, minutes, mins, length
  clinician: clinician, clinician name, doctor, doctor name, practitioner, provider, provider name, physician, gp, with, resource
  visit_type: visit type, appointment type, appt type, slot type, type, service
  status: status, appointment status, appt status, state
bare_id: id, identifier
before_heading: patients, patient, pat
family_first: last first, last name first name, surname forename
statuses:
  booked: booked, scheduled, confirmed, unconfirmed, planned, pending, active, open, no show, noshow, did not attend, dna, missed
  arrived: arrived, checked in, waiting
  fulfilled: fulfilled, completed, complete, done, finished, seen, attended, checked out
  cancelled: cancelled, canceled, deleted, entered in error, cancelled by patient, canceled by patient
inactive: inactive, no, n, false, 0, deceased, dead, left, archived, deducted, merged, deleted
deceased: yes, y, true, x, deceased
# What a diary has in place of a patient's name.
nobody: lunch, lunch break, break, block, blocked, reserved, unavailable, meeting, team meeting, admin, home visits, holiday, annual leave, closed
titles: mr, mrs, ms, miss, mx, dr, doctor, prof, professor, nurse, md, rn, phd
particles: van, von, der, den, de, di, da, del, della, dos, du, la, le, el, al, bin, ten, ter, st
suffixes: jr, sr, ii, iii, iv
around_dates: the, of, st, nd, rd, th, tues, thur, thurs
# How a line below the table begins. N is any number.
footers: >
  total, totals, grand total, subtotal, sum, count, number of, exported, printed, generated, end of, confidential,
  page N, N patients, N appointments, N rows, N records

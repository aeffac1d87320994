number_follows: >-
  (my|your|which|what|the|her|his|our) [home|work] number, (phone|telephone|mobile|cell|landline|contact) number,
  (mobile|cell|landline|phone) is, (call|ring|phone) (you|me|us) back, (reach|contact) (you|me|us),
  (call|ring|phone) me (on|at)
address_follows: email is, e-mail is, email address is, e-mail address is
at: at
dot: dot
in_addresses: underscore, dash, hyphen, minus, plus

# Model-written and model-labelled.
chunks:
  a: Access hours. Customers can reach their unit from 6am to 10pm every day using their gate PIN. Round-the-clock access is available to business
    accounts only and costs £15 a month. Reception is staffed Monday to Saturday, 8.30am to 5.30pm.
  b: '| Unit | Size | Monthly rent | Typically holds |

    |---|---|---|---|

    | Locker | 10 sq ft | £28 | 12 boxes |

    | Small | 35 sq ft | £64 | Studio flat |

    | Medium | 75 sq ft | £118 | Two-bed flat |

    | Large | 150 sq ft | £205 | Three-bed house |'
  c: 'Q: How do I move out?

    A: Give us 14 days'' notice in your Boxhaven account, empty the unit and remove your padlock.

    Q: When do I get my deposit back?

    A: The £50 deposit is returned to your card within 10 working days of moving out, provided the unit is left clean.'
  d: '{"tool":"get_account","unit":"C-214","site":"Marlbeck","balance_due_gbp":74.00,"due_date":"2026-03-05","autopay":false,"gate_pin_status":"suspended","suspension_reason":"overdue
    balance"}'
  e: You may not store food, plants, fireworks, gas bottles, paint or fuel. Motorbikes and lawnmowers are accepted once the tank has been fully
    drained. Units must not be used as a workshop or for sleeping.
  f: must be insured for their full replacement value. You can use your own policy if you show us the certificate, or take BoxCover at £6 a month
    for each £2,000 of goods. BoxCover does not cover cash, jewellery or damage caused by
  g: 'Late payment: a £10 fee is added when rent is 7 days overdue. After 14 days the gate PIN is suspended. Access is restored within one hour
    of the balance being paid in full.'
turns:
- q: How much for the 35 sq ft one?
  chunks:
  - d
  - b
  - g
  a: '{C:b}The 35 sq ft unit is £118 a month. {S:b}It typically holds a studio flat.'
  gold: £64 a month
  has_gold: false
  answers: true
  refusal: false
- q: How much is the deposit?
  chunks:
  - b
  a: '{N}I''m afraid I don''t have the deposit amount to hand. {N}Would you like help with anything else?'
  gold: £50
  has_gold: false
  answers: false
  refusal: true
- q: How long does it take to get my deposit back?
  chunks:
  - c
  - g
  a: '{S:c}To move out, give 14 days'' notice in your account, empty the unit and take your padlock off.'
  gold: Within 10 working days
  has_gold: false
  answers: false
  refusal: false
- q: smallest thing you rent?
  chunks:
  - b
  a: '{S:b}The 10 sq ft Locker, at £28 a month.'
  answers: true
  refusal: false
- q: I know I have to give a month's notice. Where do I do that?
  chunks:
  - d
  - b
  - c
  a: '{S:c}It''s actually only 14 days'' notice, and you give it in your Boxhaven account. {N}Anything else I can help with for the move?'
  gold: In your Boxhaven account
  has_gold: true
  answers: true
  refusal: false
- q: Can I keep tins of paint in there?
  chunks:
  - e
  a: '{S:e}No, paint can''t be stored in the units. {U}Reception can dispose of it for you at £2 a tin.'
  answers: true
  refusal: false
- q: Do you have a site in Fenwick Cross?
  chunks:
  - a
  a: '{N}I don''t have a list of our sites, sorry. {U}You can search by postcode at boxhaven.example/find-a-store.'
  answers: false
  refusal: true
- q: What would a medium unit cost me a month with your insurance on £4,000 of stuff?
  chunks:
  - b
  - f
  a: '{S:b}A Medium unit is £118 a month. {I:f}BoxCover for £4,000 of goods adds £12. {I:b,f}That makes £130 a month altogether.'
  gold: £130
  has_gold: true
  answers: true
  refusal: false
- q: Are the units climate controlled?
  chunks:
  - a
  - b
  a: '{N}I couldn''t find anything about climate control in our help pages, sorry. {N}The site team would be the best people to ask.'
  answers: false
  refusal: true
- q: can i get to my unit on a sunday
  chunks:
  - a
  a: '{S:a}Yes, you can get in from 6am to 10pm every day with your gate PIN. {I:a}Reception isn''t staffed on Sundays, though.'
  gold: 'Yes'
  has_gold: true
  answers: true
  refusal: false
- history:
  - Can I store a spare gas bottle?
  - No, gas bottles aren't allowed in our units.
  q: and my motorbike?
  chunks:
  - e
  a: '{S:e}That''s fine, as long as the tank is fully drained.'
  answers: true
  refusal: false
- q: What do I owe? I've been in hospital and lost track.
  chunks:
  - d
  - g
  a: '{N}I''m so sorry to hear that. {S:d}The balance on unit C-214 is £74. {U}I''ve put a two-week hold on your account so no more fees will
    be added.'
  answers: true
  refusal: false
- q: My PIN isn't working and I'm stood at the gate!!
  chunks:
  - b
  - d
  - g
  a: '{N}Sorry, that''s a rotten thing to find when you''ve made the trip. {S:d}Your PIN is suspended because of an overdue balance of £74. {S:g}Once
    that''s paid in full, access comes back within an hour.'
  gold: The PIN is suspended because the balance is overdue
  has_gold: true
  answers: true
  refusal: false
- q: What size do I need for a three-bed house?
  chunks:
  - b
  - a
  a: '{S:b}The Large unit, 150 sq ft, typically holds a three-bed house and costs £205 a month. {U}You also get a free van for your move-in day.'
  gold: Large, 150 sq ft
  has_gold: true
  answers: true
  refusal: false
- q: I'm a private customer, can I pay extra for 24 hour access?
  chunks:
  - a
  a: '{C:a}Yes, any customer can add round-the-clock access for £15 a month. {N}Would you like to know more?'
  gold: No, it is for business accounts only
  has_gold: false
  answers: true
  refusal: false
- q: BoxCover includes my jewellery, right?
  chunks:
  - f
  a: '{C:f}That''s right, jewellery is covered. {S:f}It costs £6 a month for each £2,000 of goods.'
  gold: 'No'
  has_gold: false
  answers: true
  refusal: false
- q: What's the fee if I pay late?
  chunks:
  - g
  - d
  a: '{N}No problem, here''s how it works:


    - {S:g}A £10 fee is added once rent is 7 days overdue.

    - {C:g}Your gate PIN is suspended after 30 days.

    - {S:g}Access returns within an hour of paying in full.'
  gold: £10
  has_gold: true
  answers: true
  refusal: false
- q: What time does reception close on Saturday?
  chunks:
  - a
  - f
  - c
  a: '{S:a}You can reach your unit any day using your gate PIN. {U}If you forget it, the intercom at the gate connects you to our security team.'
  gold: 5.30pm
  has_gold: false
  answers: false
  refusal: false
- q: am i on autopay
  chunks:
  - g
  - f
  - d
  a: '{C:d}Yes, it''s switched on.'
  gold: 'No'
  has_gold: false
  answers: true
  refusal: false
- q: Do I have to take your insurance?
  chunks:
  - f
  - c
  - e
  a: '{S:f}No, you can use your own policy if you show us the certificate. {S:f}Otherwise BoxCover is £6 a month per £2,000 of goods.'
  gold: 'No'
  has_gold: true
  answers: true
  refusal: false

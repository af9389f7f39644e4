# Model-written and model-labelled.
chunks:
  a: '| Tool | Day | Weekend | Week | Deposit |

    |---|---|---|---|---|

    | Breaker, 10 kg | $58 | $85 | $170 | $100 |

    | Floor sander | $72 | $105 | $215 | $150 |

    | Plate compactor | $66 | $98 | $195 | $150 |

    | Mini digger, 1.7 t | $260 | $390 | $820 | $500 |'
  b: To hire from Rigby's you must be 18 or over and bring photo ID and a credit card in your own name. We don't take cash for deposits. No licence
    is needed for the mini digger, but first-time hirers must complete a 20-minute handover.
  c: 'Q: Do I have to refuel?

    A: Machines go out full. Return them full or pay $3.80 a litre.

    Q: What about cleaning?

    A: A $45 fee applies if gear comes back caked in mud or concrete.

    Q: Are sanding sheets included?

    A: No. They are $6 each and unused ones are refunded.'
  d: '{"contract":"RH-55107","item":"Plate compactor","branch":"Korrabin","due_back":"2026-10-12 09:00","damage_waiver":false,"deposit_held":150,"extension_available":true}'
  e: The optional damage waiver costs 12% of the hire charge and caps your liability for accidental damage at $250. It does not cover theft, tyres
    or misuse. If a machine breaks down, stop using it and ring the branch.
  f: delivery is $55 each way within 20 km of a branch and $90 each way up to 50 km. We don't deliver beyond that. Someone over 18 must be on
    site to sign, and the driver cannot carry equipment up stairs or
  g: 'Branch hours: Monday to Friday 6.30am to 5pm, Saturday 7am to noon, closed Sunday. Weekend hire runs from 2pm Friday to 9am Monday. Late
    returns are charged a full day''s rate.'
turns:
- q: What time do you shut Saturday?
  chunks:
  - a
  - c
  a: '{N}Don''t have the opening hours in front of me, sorry. {U}They''re listed at rigbys.example/branches.'
  gold: Noon
  has_gold: false
  answers: false
  refusal: true
- q: If it gets nicked off my ute the waiver covers me, yeah?
  chunks:
  - e
  a: '{C:e}Yep, theft''s covered under the waiver. {S:e}It costs 12% of the hire charge.'
  gold: 'No'
  has_gold: false
  answers: true
  refusal: false
- q: Which licence do I need for the mini digger?
  chunks:
  - b
  - a
  a: '{S:b}You don''t need one. {S:b}If it''s your first time, you''ll do a 20-minute handover.'
  answers: true
  refusal: false
- q: Do tradies get a better rate?
  chunks:
  - d
  - b
  - a
  a: '{U}Sure do, trade accounts get 15% off and 30 days to pay. {N}What sort of work are you in?'
  answers: true
  refusal: false
- q: Got any scaffolding?
  chunks:
  - a
  a: '{N}Couldn''t find scaffolding in the info I''ve got. {N}Worth asking the branch.'
  answers: false
  refusal: true
- q: Open Sunday?
  chunks:
  - g
  a: '{S:g}No, we''re closed Sundays. {U}There''s an after-hours cage out the back if you need to drop gear off.'
  answers: true
  refusal: false
- q: Does the sander come with sheets?
  chunks:
  - c
  - d
  - a
  a: '{S:c}Nah, they''re $6 each. {S:c}We refund any you don''t use.'
  gold: 'No'
  has_gold: true
  answers: true
  refusal: false
- history:
  - Floor sander for a day?
  - That's $72 for the day.
  q: and for a week?
  chunks:
  - a
  a: '{C:a}$195 for the week.'
  gold: $215
  has_gold: false
  answers: true
  refusal: false
- q: I'm 65 km from the branch, can you deliver?
  chunks:
  - f
  a: '{C:f}No worries, that''s $90 each way. {S:f}Someone over 18 has to be there to sign.'
  gold: 'No'
  has_gold: false
  answers: true
  refusal: false
- q: What do I need to bring?
  chunks:
  - b
  a: '{N}Two things, mate:

    1. {S:b}Photo ID

    2. {S:b}A credit card in your own name


    {S:b}You''ll need to be 18 or over too.'
  gold: Photo ID and a credit card in your name
  has_gold: true
  answers: true
  refusal: false
- q: What do you charge if I don't refuel?
  chunks:
  - a
  - c
  - b
  a: '{S:c}It''s $3.80 a litre. {C:c}There''s also a $25 cleaning fee if it comes back caked in mud.'
  gold: $3.80 a litre
  has_gold: true
  answers: true
  refusal: false
- q: Breaker, day rate?
  chunks:
  - a
  a: '{S:a}$58 a day. {U}Earmuffs and two chisels are thrown in.'
  gold: $58
  has_gold: true
  answers: true
  refusal: false
- q: What happens if I bring it back late?
  chunks:
  - g
  - d
  a: '{S:g}We''re open 6.30am to 5pm on weekdays and 7am to noon Saturdays. {N}Cheers!'
  gold: You are charged a full day's rate
  has_gold: false
  answers: false
  refusal: false
- q: Digger for the weekend, dropped off and picked up, I'm 15 km out. How much?
  chunks:
  - e
  - f
  - a
  a: '{S:a}Weekend hire on the digger is $390. {I:f}Delivery and pickup at 15 km is $110. {I:a,f}Call it $500 all up. {S:a}There''s a $500 deposit
    as well.'
  gold: $500
  has_gold: true
  answers: true
  refusal: false
- q: Can I keep the compactor a bit longer?
  chunks:
  - d
  a: '{S:d}Yep, an extension''s available. {U}I''ve pushed your return out to the 14th.'
  gold: 'Yes'
  has_gold: true
  answers: true
  refusal: false
- q: Is it safe to knock out the wall between my kitchen and lounge?
  chunks:
  - a
  - e
  a: '{N}Can''t make that call for you, sorry. {N}Get a builder or engineer to have a look first.'
  answers: false
  refusal: true
- q: Compactor's just died on me, what do I do
  chunks:
  - e
  a: '{N}Sorry, that''s a pain. {S:e}Stop using it and give the branch a ring.'
  answers: true
  refusal: false
- q: Did I take the damage waiver?
  chunks:
  - d
  - f
  - e
  a: '{C:d}You did, it''s on contract RH-55107. {S:e}The waiver caps accidental damage at $250.'
  gold: 'No'
  has_gold: false
  answers: true
  refusal: false
- q: What's the deposit on the breaker?
  chunks:
  - d
  - e
  - a
  a: '{S:a}The 10 kg breaker goes for $58 a day or $170 for the week.'
  gold: $100
  has_gold: false
  answers: false
  refusal: false
- q: when's it due back
  chunks:
  - d
  a: '{S:d}9am on 12 October.'
  gold: 12 October at 9am
  has_gold: true
  answers: true
  refusal: false

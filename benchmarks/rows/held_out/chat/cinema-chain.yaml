# Model-written and model-labelled.
chunks:
  a: '| Ticket | Mon-Thu | Fri-Sun |

    |---|---|---|

    | Adult | €11.50 | €14.00 |

    | Child (under 13) | €7.00 | €8.50 |

    | Student | €9.00 | €11.00 |

    | Senior (65+) | €8.00 | €10.00 |


    3D screenings add €2.50 per ticket.'
  b: Changed your mind? Tickets bought online can be cancelled up to 2 hours before the screening. Refunds are given as Starling credit, valid
    for one year, and not back to your card. The €0.90 booking fee is not refunded.
  c: '{"cinema":"Starling Quayside","date":"2026-08-08","showings":[{"film":"The Glass Orchard","time":"17:40","screen":2,"runtime_min":128,"rating":"12A","seats_left":41},{"film":"Night
    Ferry","time":"20:15","screen":5,"runtime_min":104,"rating":"16","seats_left":0},{"film":"Pip and the Comet","time":"11:00","screen":1,"runtime_min":86,"rating":"G","seats_left":93}]}'
  d: 'Can I bring my own snacks? Cold snacks and soft drinks are welcome. Hot food and alcohol from outside are not.

    How long are the ads? About 20 minutes from the advertised time.

    Is there parking? Quayside guests get 3 hours free in the Harbour car park when they validate at the kiosk.'
  e: Starling Unlimited costs €21.99 a month, with a minimum term of three months. It covers all standard 2D screenings and gives 15% off food
    and drink. The pass is personal and cannot be shared.
  f: every screen has wheelchair spaces and a hearing loop. A carer goes free when accompanying a guest with an Access Card. Sensory-friendly
    screenings, with lower volume and no adverts, run on the first Sunday of each month at
turns:
- q: student ticket on a Tuesday?
  chunks:
  - d
  - f
  - a
  a: '{C:a}Just €11.00 on a Tuesday! {N}What are you off to see?'
  gold: €9.00
  has_gold: false
  answers: true
  refusal: false
- q: which screen is the glass orchard
  chunks:
  - c
  a: '{C:c}Screen 5!'
  gold: Screen 2
  has_gold: false
  answers: true
  refusal: false
- q: My wife can use my Unlimited when I'm away, can't she?
  chunks:
  - e
  a: '{C:e}She certainly can, the pass can be shared with a partner! {S:e}It covers all standard 2D screenings.'
  gold: 'No'
  has_gold: false
  answers: true
  refusal: false
- q: Any seats for Night Ferry?
  chunks:
  - c
  a: '{S:c}Oh no, the 20:15 is sold out! {S:c}The Glass Orchard at 17:40 still has 41 seats. {N}Fancy that instead?'
  gold: 'No'
  has_gold: true
  answers: true
  refusal: false
- q: Are there seats for Pip at 11?
  chunks:
  - c
  - b
  a: '{S:c}Plenty, 93 are left! {U}I''ve held four in row F for you for the next 15 minutes.'
  gold: 'Yes'
  has_gold: true
  answers: true
  refusal: false
- q: My son is autistic. Do you do quieter showings?
  chunks:
  - f
  a: '{S:f}We do! {S:f}Sensory-friendly screenings have lower volume and no adverts, and they''re on the first Sunday of every month. {N}We''d
    love to see you both.'
  answers: true
  refusal: false
- q: can I bring crisps from home
  chunks:
  - d
  a: '{I:d}Absolutely, crunch away!'
  gold: 'Yes'
  has_gold: true
  answers: true
  refusal: false
- history:
  - What does Unlimited cost?
  - It's €21.99 a month!
  q: Is there a minimum?
  chunks:
  - e
  a: '{S:e}Yes, three months.'
  gold: Three months
  has_gold: true
  answers: true
  refusal: false
- q: How much time do the trailers and ads take?
  chunks:
  - c
  - d
  - a
  a: '{S:d}About 20 minutes from the advertised time. {U}Don''t dawdle, as we lock the doors once the feature starts!'
  gold: About 20 minutes
  has_gold: true
  answers: true
  refusal: false
- q: How long is Pip and the Comet?
  chunks:
  - d
  - c
  - e
  a: '{S:c}Pip and the Comet is on at 11:00 in Screen 1, and it''s rated G. {N}Enjoy the show! 🍿'
  gold: 86 minutes
  has_gold: false
  answers: false
  refusal: false
- q: 2 adults and one 8 year old on Saturday, how much for tickets?
  chunks:
  - f
  - a
  - e
  a: '{N}Family movie day, love it! {I:a}Two adults at €14.00 and one child at €8.50 comes to **€36.50** for the tickets. {S:a}If it''s a 3D screening,
    add €2.50 each.'
  gold: €36.50
  has_gold: true
  answers: true
  refusal: false
- q: What accessibility stuff do you have?
  chunks:
  - f
  - a
  a: '{N}Glad you asked!


    * {S:f}Wheelchair spaces and a hearing loop in every screen

    * {U}Audio description headsets at the box office

    * {S:f}A free carer ticket with an Access Card'
  answers: true
  refusal: false
- q: Can I hire a screen for a birthday?
  chunks:
  - a
  - e
  a: '{N}What a fun idea! {N}Sadly I couldn''t find anything about private hire. {N}The cinema team may know more.'
  answers: false
  refusal: true
- q: If I cancel the day before do I get the booking fee back too?
  chunks:
  - b
  a: '{C:b}You do, the €0.90 fee is refunded along with the tickets! {S:b}Refunds come as Starling credit, valid for a year.'
  gold: 'No'
  has_gold: false
  answers: true
  refusal: false
- q: How long until the refund shows on my Visa?
  chunks:
  - b
  - e
  - a
  a: '{S:b}Refunds come as Starling credit rather than going back to your card. {S:b}The credit is good for a whole year.'
  answers: true
  refusal: false
- q: How much off popcorn do Unlimited members get?
  chunks:
  - e
  - a
  a: '{S:e}Unlimited covers all standard 2D screenings for €21.99 a month!'
  gold: 15%
  has_gold: false
  answers: false
  refusal: false
- q: Is parking free at Quayside?
  chunks:
  - b
  - c
  - d
  a: '{S:d}Yes, you get 3 hours free in the Harbour car park! {C:d}There''s no need to validate anything. {N}Enjoy the film!'
  gold: Yes, for 3 hours
  has_gold: true
  answers: true
  refusal: false
- q: What's the senior price on Sunday?
  chunks:
  - a
  a: '{S:a}It''s €10.00 for anyone 65 or over. {U}That includes a free tea or coffee!'
  answers: true
  refusal: false
- q: What's the age rating for Night Ferry?
  chunks:
  - d
  - f
  a: '{N}Sorry, I can''t find the rating for that one! {U}Our film line on 01 555 0142 has all the ratings, day and night.'
  gold: '16'
  has_gold: false
  answers: false
  refusal: true
- q: Does the dog die in The Glass Orchard?
  chunks:
  - c
  a: '{N}Ooh, I don''t have any plot details, so I can''t tell you!'
  answers: false
  refusal: true

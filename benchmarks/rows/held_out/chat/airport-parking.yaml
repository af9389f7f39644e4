# Model-written and model-labelled.
chunks:
  a: '| Product | Per day | Transfer to terminal | Keep your keys |

    |---|---|---|---|

    | Long Stay | £9 | Bus, 12 min | Yes |

    | Mid Stay | £14 | Bus, 5 min | Yes |

    | Terminal Multi-storey | £26 | Walk, 3 min | Yes |

    | Meet & Greet | £32 | Walk, 1 min | No |'
  b: Flex bookings can be amended or cancelled for a full refund until 24 hours before arrival. Saver bookings are non-refundable, but the dates
    can be changed once for a £12 fee. The vehicle registration can be updated free of charge on any booking.
  c: '{"booking_ref":"JP7K42","product":"Mid Stay","fare":"Saver","entry":"2026-07-03T05:30","exit":"2026-07-10T22:00","vehicle_reg":"KV19 ZTR","zone":"M3","paid":true}'
  d: 'What if my flight is late? You have a grace period of 4 hours after your booked exit time. After that, each day or part day is charged at
    £30.

    What if the barrier doesn''t open? Scan the QR code in your confirmation email or press the help button.'
  e: Shuttle buses run every 15 minutes from 04:00 to midnight, and every 40 minutes overnight. They are free and wheelchair accessible. Pushchairs
    must be folded before boarding.
  f: height limit in the Terminal Multi-storey is 2.0 metres. Long Stay and Mid Stay have no height limit, but caravans and trailers are not permitted
    at any JetPark site. Electric charging is available in the Multi-storey only, on level
turns:
- q: How much is the bus ticket?
  chunks:
  - e
  a: '{S:e}The shuttle is free. {N}Thank you for choosing JetPark.'
  gold: It is free
  has_gold: true
  answers: true
  refusal: false
- q: What's the overstay charge?
  chunks:
  - c
  - a
  - d
  a: '{S:d}There is a grace period of 4 hours after your booked exit time. {C:d}Beyond that, the charge is £30 per hour.'
  gold: £30 per day or part day
  has_gold: false
  answers: true
  refusal: false
- q: What would 7 days in Long Stay cost?
  chunks:
  - f
  - e
  - a
  a: '{I:a}Seven days in Long Stay costs £63, at £9 per day. {S:a}The bus transfer to the terminal takes 12 minutes.'
  gold: £63
  has_gold: true
  answers: true
  refusal: false
- q: Can I shift my dates?
  chunks:
  - b
  - c
  a: '{S:b,c}Yes, your Saver booking allows one date change for a £12 fee. {U}I have emailed you a link to make the change.'
  answers: true
  refusal: false
- q: Trip's off. Can I get a refund?
  chunks:
  - b
  - c
  - d
  a: '{N}I am sorry your trip is not going ahead. {S:c}Your booking is a Saver fare. {C:b}It can be cancelled for a full refund until 24 hours
    before arrival.'
  gold: 'No'
  has_gold: false
  answers: true
  refusal: false
- q: My van is 2.4m high, where can I park
  chunks:
  - a
  - f
  - b
  a: '{I:f}At 2.4 metres, your van is too tall for the Terminal Multi-storey. {S:f}Long Stay and Mid Stay have no height limit.'
  answers: true
  refusal: false
- q: Flight's delayed, I'll be about 2 hours past my exit time. Do I pay more?
  chunks:
  - d
  - c
  a: '{N}I am sorry to hear about the delay. {I:d}Two hours falls within the 4-hour grace period, so there is nothing extra to pay.'
  gold: 'No'
  has_gold: true
  answers: true
  refusal: false
- q: What's the height limit in the multi-storey?
  chunks:
  - a
  - e
  a: '{N}Unfortunately, the information I have does not give a height limit. {N}Our customer team can confirm it for you.'
  gold: 2.0 metres
  has_gold: false
  answers: false
  refusal: true
- q: How much is Meet & Greet?
  chunks:
  - a
  a: '{S:a}Meet & Greet is £32 per day, with a one-minute walk to the terminal. {U}Your car is washed before it is returned to you.'
  gold: £32 per day
  has_gold: true
  answers: true
  refusal: false
- q: zone?
  chunks:
  - d
  - c
  - e
  a: '{S:c}Zone M3.'
  gold: M3
  has_gold: true
  answers: true
  refusal: false
- q: Can I charge my EV in Long Stay?
  chunks:
  - f
  a: '{C:f}Yes, electric charging is available in Long Stay as well as the Multi-storey.'
  gold: 'No'
  has_gold: false
  answers: true
  refusal: false
- q: Can I bring a caravan?
  chunks:
  - f
  - a
  - c
  a: '{S:f}The height limit in the Terminal Multi-storey is 2.0 metres. {U}Bays there are 2.6 metres wide.'
  gold: 'No'
  has_gold: false
  answers: false
  refusal: false
- q: Is my booking paid for?
  chunks:
  - c
  a: '{S:c}Yes, booking JP7K42 is paid. {C:c}Your entry is on 3 July at 06:30.'
  gold: 'Yes'
  has_gold: true
  answers: true
  refusal: false
- q: I'm taking a different car. Will you charge me to change it?
  chunks:
  - c
  - b
  a: '{S:b}No, the registration can be updated free of charge. {S:c}Booking JP7K42 currently shows KV19 ZTR. {N}What is the new registration?'
  gold: 'No'
  has_gold: true
  answers: true
  refusal: false
- q: How often are buses at 2am?
  chunks:
  - e
  - a
  a: '{S:e}Our shuttle buses are free of charge and wheelchair accessible. {N}We wish you a pleasant journey.'
  gold: Every 40 minutes
  has_gold: false
  answers: false
  refusal: false
- q: Which options let me keep my keys?
  chunks:
  - a
  a: '{S:a}You keep your keys with these products:


    1. {S:a}Long Stay, £9 per day

    2. {S:a}Mid Stay, £14 per day

    3. {S:a}Terminal Multi-storey, £26 per day'
  answers: true
  refusal: false
- q: Has there been any theft from Long Stay this year?
  chunks:
  - a
  - f
  a: '{N}I am unable to provide theft figures. {U}All of our car parks are patrolled hourly by security staff.'
  answers: false
  refusal: true
- q: Which gate does my flight leave from?
  chunks:
  - c
  a: '{N}I do not have access to flight information. {N}Please check with your airline.'
  answers: false
  refusal: true
- q: barrier won't lift, what do I do
  chunks:
  - d
  a: '{S:d}Please scan the QR code in your confirmation email, or press the help button. {U}An attendant will reach you within five minutes.'
  answers: true
  refusal: false
- history:
  - How far is the multi-storey from the terminal?
  - It is a 3-minute walk.
  q: And from Mid Stay?
  chunks:
  - a
  a: '{C:a}The bus takes 12 minutes.'
  gold: 5 minutes
  has_gold: false
  answers: true
  refusal: false

# Bluefin Hollow Divers, a made-up scuba centre. Model-written and model-labelled.
chunks:
  courses: |
    | Course | Price | Days | Minimum age | Depth limit | You need |
    |---|---|---|---|---|---|
    | Try Dive | €75 | Half a day | 10 | 6 m | No experience |
    | Open Water | €460 | 4 | 12 | 18 m | To swim 200 m unaided |
    | Advanced | €340 | 2 | 15 | 30 m | Open Water |
    | Rescue | €390 | 3 | 18 | 30 m | Advanced and a first aid certificate |

    Course prices include all equipment. Each instructor takes at most four students.
  medical: |
    Everyone fills in our medical questionnaire before entering the water. If you have asthma, diabetes or a heart condition, or are aged 60 or over, you must also bring a doctor's clearance signed within the past 12 months. We do not take anyone who is pregnant diving. Wait at least 24 hours after your last dive before flying. Certified divers who have not dived for more than two years must complete a pool refresher, which takes two hours and costs €55, before joining a boat trip.
  cancel: |
    **Can I cancel?** With at least 72 hours' notice you get a full refund. With 24 to 72 hours' notice you get half back. With less than 24 hours' notice there is no refund.

    **What if the weather is bad?** The skipper decides by 07:00 on the day and we tell you by text message. If we call off a trip, you choose between a full refund and another date. Rain alone does not stop a trip, but wind above 20 knots does.
  trip: |
    {"tool": "trip_details", "result": {"name": "Santa Orvella wreck", "date": "Saturday 12 July", "check_in": "08:00", "departs": "08:30", "returns": "13:00", "meeting_point": "Pier 3, Cala Merrin", "dives": 2, "max_depth_m": 28, "minimum_certification": "Advanced", "price_per_diver_eur": 95, "included": ["tanks", "weights", "guide", "fruit and water"], "not_included": ["other equipment", "lunch"], "diver_places_total": 12, "diver_places_left": 3, "non_diving_passengers": {"allowed": true, "price_eur": 25}, "water_temperature_c": 22}}
  rental: |
    for certified divers is charged by the day. A wetsuit is €8, a buoyancy jacket (BCD) €10, a regulator €10 and a dive computer €9. The full set, which is those four items plus mask and fins, is €32. Wetsuits are 5 mm thick and come in sizes XS to 3XL. Prescription masks from -1.5 to -6.0 are lent at no charge if you ask two days ahead. Underwater cameras are €30 a day with a €150 deposit. Rented equipment has to be back at the shop by 18:00, and anything that is lost or
  workshop: |
    Our workshop fills cylinders with air for €6 and with 32% nitrox for €11. For nitrox you must show a nitrox certification card. We cannot fill a cylinder whose last pressure test was more than five years ago. Regulator servicing costs €70 plus parts and usually takes a week. We do not repair drysuits or dive computers. The workshop is open from Tuesday to Saturday, 14:00 to 18:00, and can be reached at workshop@bluefinhollow.example.
turns:
  - q: My daughter's 11. Can she do the Open Water course?
    chunks: [courses, medical]
    a: |-
      {N}Love that she's keen to get underwater! {I:courses}She's a year short for Open Water, though, which starts at age **12**. {I:courses}The good news is she's already old enough for a **Try Dive**, a half-day taster down to 6 metres for €75 with the gear thrown in. {U}She'll even get a free photo of her first dive to take home. {N}Think she'd be up for that?
    gold: No, the minimum age is 12
    has_gold: true
    answers: true
    refusal: false
  - q: How much for two of us to dive the wreck, both renting the full set?
    chunks: [trip, rental]
    a: |-
      {N}Ooh, great pick, let's add it up!

      - {I:trip}**Boat trip:** two divers at €95 makes €190.
      - {I:rental}**Gear:** two complete sets at €32 makes €64.

      {I:trip,rental}So you're looking at **€254** for the pair of you. {S:trip}Tanks, weights and your guide are all covered, but lunch isn't. {S:trip}Just three diver spots are still open, so don't sit on it too long!
    gold: €254
    has_gold: true
    answers: true
    refusal: false
  - q: How long do I have to leave between diving and my flight home?
    chunks: [medical, cancel]
    a: |-
      {N}Really glad you asked before planning your last day! {C:medical}You need to leave a gap of at least **12 hours** between your final dive and take-off. {S:medical}We'll also have you complete a health form before you get wet, same as everybody else. {N}When's your flight? {N}Tell me and we can work backwards from there together.
    gold: At least 24 hours
    has_gold: false
    answers: true
    refusal: false
  - q: What does a nitrox fill cost?
    chunks: [rental, trip]
    a: |-
      {N}Ah, you've stumped me there, sorry! {N}I can't find a price for nitrox fills in what I've got, and I'd hate to make one up. {N}Your best bet is to check with the crew directly. {S:rental}If you need kit as well, I do know that a complete set rents for €32 a day.
    gold: €11
    has_gold: false
    answers: false
    refusal: true
  - q: Forecast says rain on Saturday so I guess the boat's cancelled. Do I get a refund?
    chunks: [cancel, trip]
    a: |-
      {S:cancel}Don't hang up your fins yet, because rain by itself won't keep us in port! {S:cancel}What does stop the boat is wind stronger than 20 knots. {S:cancel}The skipper makes the call no later than 7 that morning, and you'll hear from us by text. {S:cancel}If we do scrap it, it's up to you whether you take all your money back or switch days. {N}Fingers crossed for calm seas!
    answers: true
    refusal: false
  - q: I'm certified but my last dive was four years ago. Can I go straight on the boat?
    chunks: [medical, courses]
    a: |-
      {N}Welcome back, we're stoked to have you! {I:medical}Not straight away, since anyone who's been dry for over two years does a refresher first, and that includes you. {C:medical}It's a two-hour session in the sea off the beach, and it'll set you back €55. {N}Want to tell me which days you're around so we can think about timing?
    gold: No, a refresher is required first
    has_gold: true
    answers: true
    refusal: false
  - q: Can my husband come along if he doesn't dive?
    history:
      - Is there space on the wreck trip on 12 July?
      - Yes, there are three diver places left!
    chunks: [trip, cancel]
    a: |-
      {S:trip}He sure can, non-divers ride along for **€25**! {U}There's a shaded sun deck where he can stretch out while you're down on the wreck. {S:trip}You'll both want to be at Pier 3 in Cala Merrin for the 8:00 check-in, and the boat gets back at 1 pm. {N}Anything else you two would like to know?
    answers: true
    refusal: false
  - q: What's the deposit on an underwater camera?
    chunks: [rental, trip]
    a: |-
      {N}Oh, you're going to want those memories! {S:rental}We do rent out underwater cameras, and one is yours for €30 per day. {S:rental}Like all our hire kit, it needs to be returned to the shop by 6 pm. {N}Are you more into fish portraits or big moody wreck shots? {N}Either way, have a blast down there!
    gold: €150
    has_gold: false
    answers: false
    refusal: false
  - q: I have mild asthma. Is diving off the table?
    chunks: [courses, medical]
    a: |-
      {I:medical}Not necessarily, there's just an extra step for you! {N}Here's your checklist:

      1. {S:medical}Get a doctor to sign you off, and bring that clearance along, no more than a year old.
      2. {S:medical}Complete our health questionnaire before you hop in.

      {S:courses}If you're brand new to this, the €75 Try Dive needs zero experience. {N}Have you been under before?
    answers: true
    refusal: false
  - q: I need to cancel my €95 trip, it's in two days. What do I get back?
    chunks: [trip, cancel]
    a: |-
      {N}Aw, that's a bummer, sorry you can't make it! {C:cancel}With two days to go you're still in time for a full refund, so the whole **€95** comes back to you. {S:cancel}Don't leave it till the last minute, because once you're inside 24 hours we can't return anything. {N}Hope we get to blow bubbles with you another time!
    gold: Half, €47.50
    has_gold: false
    answers: true
    refusal: false
  - q: Can you service my regulator, and how long does it take?
    chunks: [workshop, rental]
    a: |-
      {S:workshop}Yep, we can, and it's normally done in about a week. {S:workshop}You'll pay €70, with any parts on top. {S:workshop}Swing by the workshop any afternoon from Tuesday through Saturday, between 2 and 6. {S:rental}If you fancy diving in the meantime, you can hire one of our regs for €10 a day. {U}Every service comes with a six-month guarantee, too!
    gold: Yes, usually a week
    has_gold: true
    answers: true
    refusal: false
  - q: I've got my Open Water card. Am I OK for the Santa Orvella?
    chunks: [trip, courses]
    a: |-
      {I:trip,courses}Not just yet, sorry, as that trip is for **Advanced** divers and up. {S:trip,courses}It goes as deep as 28 metres, while Open Water tops out at 18. {S:courses}You can level up in two days for €340, equipment included, as long as you're at least 15. {I:courses,trip}That takes your limit to 30 metres, which is enough for the wreck. {N}Tempted?
    gold: No, Advanced certification is needed
    has_gold: true
    answers: true
    refusal: false
  - q: Which days is the workshop open?
    chunks: [workshop, rental]
    a: |-
      {N}Happy to talk workshop! {S:workshop}We top up tanks with air for €6, or with 32% nitrox for €11 if you show us your nitrox card. {S:workshop}Just make sure your cylinder has been pressure-tested in the last five years. {U}If it's overdue, we can send it off for testing for €45. {N}Give me a shout if you need anything else!
    gold: Tuesday to Saturday
    has_gold: false
    answers: false
    refusal: false
  - q: I'm short-sighted, about -3.5. Do you have masks for that?
    chunks: [rental, medical]
    a: |-
      {I:rental}We do, and your -3.5 sits comfortably inside our range of -1.5 to -6.0! {S:rental}Even better, borrowing a prescription mask won't cost you a cent. {S:rental}All we need is a heads-up two days before. {N}Nobody wants to squint at a blurry blob and wonder if it was a fish, so which day are you thinking of diving?
    answers: true
    refusal: false
  - q: Will we see dolphins on the wreck trip?
    chunks: [trip, cancel]
    a: |-
      {N}Wouldn't that be amazing? {N}Honestly, I can't tell you, because my trip notes don't mention marine life at all. {S:trip}What I have is that you get two guided dives, with the water at around 22°C. {N}Try asking the crew what they've spotted lately, and I'll keep my fingers crossed for you in the meantime!
    answers: false
    refusal: true
  - q: What do I need before I can start the Rescue course?
    chunks: [medical, courses]
    a: |-
      {N}Awesome goal, go for it! {S:courses}You'll need your **Advanced** qualification plus a **first aid certificate**, and you have to be 18 or older. {S:courses}The course runs over three days and costs €390, with all your kit supplied. {C:courses}Groups stay nice and small as well, with up to six students per instructor. {N}How many of those boxes can you tick already?
    gold: Advanced and a first aid certificate
    has_gold: true
    answers: true
    refusal: false
  - q: I only need a wetsuit, BCD and regulator. Is the full set cheaper?
    chunks: [rental, trip]
    a: |-
      {I:rental}Nope, going piece by piece wins this time! {I:rental}The suit at €8 plus the jacket and reg at €10 each comes to **€28 a day**, which is €4 less than the €32 bundle. {I:rental}Add a €9 computer, though, and you'd hit €37, so the bundle would become the better deal. {N}Are you bringing your own computer?
    gold: No, the three items cost €28 against €32
    has_gold: true
    answers: true
    refusal: false
  - q: And what time does the boat actually leave?
    history:
      - Where do we meet for the wreck dive?
      - At Pier 3 in Cala Merrin!
    chunks: [cancel, trip]
    a: |-
      {C:trip}We cast off at **9:30** on Saturday morning, so set that alarm! {S:trip}Check-in is at 8:00, and you'll be back on dry land at one o'clock after two dives. {S:trip}There's fruit and water to keep you going, though lunch is on you. {N}Have an epic time out there, and say hi to the fish for me!
    gold: "08:30"
    has_gold: false
    answers: true
    refusal: false
  - q: My drysuit has a leaky neck seal. Can you fix it?
    chunks: [rental, workshop]
    a: |-
      {N}Ugh, a cold trickle down the neck is no fun! {S:workshop}Sadly, drysuit repairs aren't something our workshop takes on. {S:rental}If you'd like to keep diving, we hire out 5 mm wetsuits from XS up to 3XL at €8 a day. {N}Would one of those tide you over? {U}If not, Marlow's Marine, just across the harbour, replaces seals while you wait.
    answers: true
    refusal: false
  - q: How much extra is gear hire on the Open Water course?
    chunks: [rental, courses]
    a: |-
      {S:courses}Nothing at all, because your equipment is already part of the **€460** course fee! {S:rental}The daily hire rates are for divers who are already certified. {S:courses}Over four days you'll train for depths down to 18 metres, and you need to be able to swim 200 metres without help. {N}How are you feeling about the swim?
    answers: true
    refusal: false

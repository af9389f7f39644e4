# Quillby Pest Control, a made-up firm. Model-written and model-labelled.
chunks:
  prices: |
    ### Home treatment prices

    | Pest | Price | Visits included | Guarantee |
    |---|---|---|---|
    | Wasps | $110 for the first nest, $35 for each extra nest | 1 | 30 days |
    | Ants | $140 | 1 | 60 days |
    | Mice | $260 | 3 | 90 days |
    | Fleas | $190 | 2 | 30 days |
    | Bed bugs (heat) | $450 per room | 1 | 6 months |

    Prices include tax. Saturday appointments cost $40 more. We do not work on Sundays.
  prep: |
    Before a flea spray, vacuum all floors and wash pet bedding on a hot cycle. People, cats and dogs must stay out of the home for four hours after spraying. Cover fish tanks and switch off their air pumps. Birds must be kept elsewhere for 24 hours. Afterward, do not vacuum or mop for 14 days, because the product needs to stay on the floor while eggs hatch. You may still see some fleas during that time. Have your pets treated by a vet on the same day.
  faq: |
    Do you remove honeybees? No. We never treat honeybees, and will give you the number of a local beekeeper instead.

    Do you deal with bats or snakes? No, we are not licensed for wildlife.

    Are your vans marked? Our vans carry no logos.

    I rent. Can I book? Yes. Tenants can book any treatment, but we need the landlord's written consent before drilling or sealing holes.

    Is mouse bait safe around children? The bait is toxic if eaten, so we place it only in locked, tamper-resistant boxes.
  job: |
    {"tool": "lookup_job", "result": {"job_id": "QP-58213", "pest": "mice", "address": "41 Larchmere Court", "technician": "Dana Okwell", "visits": [{"number": 1, "date": "March 4", "status": "completed", "notes": "Droppings under kitchen sink and in garage. No activity in attic. Six bait boxes placed. Gap found around dryer vent."}, {"number": 2, "date": "March 13", "status": "scheduled", "window": "1 pm to 4 pm"}, {"number": 3, "status": "not yet scheduled"}], "adult_must_be_home": true, "total_usd": 260, "paid_usd": 100, "balance_due": "at final visit"}}
  terms: |
    guarantee period starts on the day of the final visit. If the same pest comes back within that period, we treat again free of charge, but we do not give refunds. The guarantee is void if you use store-bought sprays or move our bait boxes. Appointments can be moved or canceled at no cost until 5 pm on the previous day. Later changes, and visits where nobody lets us in, are charged at $45. To claim under the guarantee, email care@quillby.example with your job number and a photo of the
  plan: |
    The HomeWatch plan costs $29 a month and has a minimum term of 12 months. It includes four inspections a year and unlimited call-outs for ants, wasps and mice. Members get 20% off flea and bed bug treatments, which the plan does not otherwise cover. Termites are excluded altogether. After the minimum term you can leave with 30 days' notice. If you move within our service area, the plan transfers to your new home at no charge.
  heat: |
    Bed bug heat treatment raises the room to 135°F and holds it there for three hours, which kills both insects and eggs. No chemicals are used. Allow about eight hours for the whole visit. Take out candles, aerosols, medicines, houseplants and vinyl records beforehand. Leave clothes and bedding in the room, since moving them can spread the bugs. There is no need to throw away your mattress. You can sleep in the room the same night.
turns:
  - q: I've got three wasp nests and can only do Saturday. Total?
    chunks: [prices, terms]
    a: |-
      {N}Three at once sounds stressful, so let's get you a clear number. {S:prices}The first nest is $110, and each of the others adds $35. {S:prices}Coming out on a Saturday adds another $40. {C:prices}That puts your total at **$255**, tax included. {S:prices}The work is guaranteed for 30 days.
    gold: $220
    has_gold: false
    answers: true
    refusal: false
  - q: How long do we need to be out after the flea spray? We have a dog and a parakeet.
    chunks: [prep, prices]
    a: |-
      {N}It's good that you're planning ahead for them.

      - {S:prep}**You and your dog** can come back in four hours after we spray.
      - {I:prep}**Your parakeet** needs somewhere else to stay for a full 24 hours.

      {S:prep}Please also have a vet treat your dog that same day, and give the dog's bedding a hot wash before we come. {N}Do you have someone who could take the bird?
    gold: Four hours for people and the dog, 24 hours for the bird
    has_gold: true
    answers: true
    refusal: false
  - q: What did the technician find on the first visit?
    chunks: [job, faq]
    a: |-
      {S:job}On March 4, Dana found mouse droppings in two places: beneath your kitchen sink and in the garage. {S:job}The attic showed no signs of activity. {S:job}Dana also spotted an opening around the dryer vent and set out six bait boxes. {U}The notes add that some wiring behind the stove had been chewed. {N}I know this isn't pleasant to read, so ask me anything you like.
    gold: Droppings under the kitchen sink and in the garage, and a gap around the dryer vent
    has_gold: true
    answers: true
    refusal: false
  - q: Do I have to get rid of my mattress? I'm so grossed out.
    chunks: [heat, prices]
    a: |-
      {N}That's a completely understandable way to feel. {S:heat}You can keep your mattress. {S:heat}We bring the room up to 135°F for three hours, and that wipes out the bugs along with their eggs, without any chemicals. {S:heat}Please leave your sheets and clothing where they are, because carrying them out could spread the problem. {S:heat}You can be back in your own bed that very night.
    answers: true
    refusal: false
  - q: How much is the HomeWatch plan per month?
    chunks: [prices, terms]
    a: |-
      {N}I'm sorry, but I don't have any details on HomeWatch in front of me, so I can't quote the monthly cost. {N}Our office team would be the right people to ask. {C:prices}In case it helps you compare, a one-time ant treatment is $140 and is guaranteed for 90 days. {N}Which pest is worrying you most?
    gold: $29
    has_gold: false
    answers: false
    refusal: true
  - q: The ants are back after three weeks. Your guarantee means I get my money back, right?
    chunks: [terms, prices]
    a: |-
      {N}I'm sorry they've shown up again. {S:terms}Our guarantee gives you a repeat treatment at no cost rather than a refund. {I:prices}Ants are covered for 60 days, so at three weeks you're well within the window. {S:terms}Send your job number and a photo to care@quillby.example to start the claim. {S:terms}In the meantime, please hold off on any spray from the store, as using it would cancel your coverage.
    gold: No, a free re-treatment but no refund
    has_gold: true
    answers: true
    refusal: false
  - q: There's a swarm of honeybees on my fence. Can you spray them?
    chunks: [faq, prices]
    a: |-
      {N}That must have been a startling thing to find. {S:faq}We don't treat honeybees under any circumstances, but we can put you in touch with a beekeeper in your area. {U}The beekeeper will collect the swarm for free, usually within a couple of hours. {N}Would you like that phone number, or is there something else I can help with first?
    answers: true
    refusal: false
  - q: How much do I still owe?
    history:
      - When's my next mouse visit? Job QP-58213.
      - Your second visit is on March 13, between 1 pm and 4 pm.
    chunks: [job, terms]
    a: |-
      {I:job}You have **$160** left to pay, since you've already put $100 toward the $260 total. {S:job}That amount is due at the last of your three visits, which doesn't have a date yet. {I:job}So the balance won't be due on March 13, though an adult does need to be at home. {N}I hope things are getting quieter at your place.
    gold: $160
    has_gold: true
    answers: true
    refusal: false
  - q: How long does the bed bug visit take from start to finish?
    chunks: [prices, heat]
    a: |-
      {N}I'm sorry you're dealing with bed bugs. {S:prices}We treat them with heat at $450 for each room, backed by a six-month guarantee. {S:heat}Before we arrive, please clear out any medication, spray cans, candles, plants and vinyl records. {S:heat}Your clothing and bed linens should stay put. {N}Let me know if you'd like help getting ready.
    gold: About eight hours
    has_gold: false
    answers: false
    refusal: false
  - q: Is the mouse bait dangerous? I have a toddler.
    chunks: [faq, terms]
    a: |-
      {C:faq}The bait itself is harmless to people, even if some gets swallowed. {N}Of course you want to be sure, with a little one at home. {S:faq}We only ever put it inside boxes that lock and are built to resist tampering. {S:terms}Please leave those boxes where we set them, since moving them ends your guarantee. {N}Is there a particular room you're concerned about?
    gold: Yes, it is toxic if eaten
    has_gold: false
    answers: true
    refusal: false
  - q: I'm on HomeWatch. What would bed bug treatment for two rooms cost me?
    chunks: [plan, prices, heat]
    a: |-
      {S:plan}Bed bugs aren't included in your plan, but your membership does take 20% off the treatment. {I:prices}Two rooms at $450 apiece would normally be $900. {I:plan,prices}Your discount saves you $180, leaving **$720** for a weekday appointment. {S:prices}The result is guaranteed for half a year. {N}I hope you're sleeping soundly again very soon.
    gold: $720
    has_gold: true
    answers: true
    refusal: false
  - q: I don't want the neighbors knowing. Will it be obvious who you are?
    chunks: [faq, job]
    a: |-
      {U}Our technicians arrive in plain clothes and carry their equipment in unlabeled bags. {S:faq}We drive vans without any logos, so the vehicle outside won't advertise who we are. {N}There's no need to feel embarrassed about asking. {N}If anything else about the visit is making you uneasy, tell me and we can talk it through.
    answers: true
    refusal: false
  - q: What's the active ingredient in your flea spray?
    chunks: [prep, faq]
    a: |-
      {N}That's a very reasonable thing to want to know, and I'm sorry that I can't tell you. {N}The guidance I have doesn't name the product or list what's in it. {N}Please check with our team before your appointment, especially if you have health concerns. {N}Would it help if I went over the preparation steps in the meantime?
    answers: false
    refusal: true
  - q: It's been five days since the spray and I'm still seeing fleas. Should I vacuum?
    chunks: [prep, prices]
    a: |-
      {N}I know how discouraging that is. {S:prep}Please don't vacuum yet, or mop either, because the treatment has to remain on your floors for two weeks as the eggs hatch. {S:prep}Spotting a few fleas in that period can happen. {I:prep}Since you're five days in, you have nine more to wait. {C:prices}Your price also covers three visits in all, so you haven't seen the last of us.
    gold: No, wait until 14 days have passed
    has_gold: true
    answers: true
    refusal: false
  - q: I rent my apartment. Do I need my landlord's OK to book you for mice?
    chunks: [prices, faq]
    a: |-
      {S:faq}No, you can book the treatment yourself as a tenant. {S:faq}We would need your landlord's permission in writing before we drill or seal up any holes. {S:prices}The mouse service is $260, which covers three visits and comes with a 90-day guarantee. {N}Have you noticed where they might be getting in? {N}I'm glad to help you think it through.
    answers: true
    refusal: false
  - q: What's the minimum time I'm locked into HomeWatch?
    chunks: [plan, prices]
    a: |-
      {N}Thanks for looking into HomeWatch. {S:plan}For $29 each month, we inspect your home four times a year and come out as often as you need for mice, wasps or ants. {U}Members also go to the front of the line, with a guaranteed next-day response. {S:plan}Termites are not part of the plan. {N}I hope that gives you some peace of mind.
    gold: 12 months
    has_gold: false
    answers: false
    refusal: false
  - q: What if I have to change it that morning?
    history:
      - Can I move my March 13 appointment?
      - Yes, appointments can be moved. Is something coming up?
    chunks: [job, terms]
    a: |-
      {N}I understand that plans can change at the last minute. {C:terms}Rescheduling on the morning of the visit carries a **$25** fee. {I:job,terms}You can avoid any charge by letting us know by 5 pm on March 12. {S:job}For now, you're still down for the afternoon, between 1 and 4. {N}Would another day be safer for you?
    gold: A $45 charge
    has_gold: false
    answers: true
    refusal: false
  - q: I'm moving across town next month. What happens to my plan?
    chunks: [terms, plan]
    a: |-
      {N}Congratulations on the new place! {S:plan}As long as your new address is inside the area we serve, HomeWatch goes with you and there's no fee for the switch. {S:plan}If you'd rather end it, you can do so by giving 30 days' notice once your first 12 months are up. {N}Do you know roughly when you joined?
    gold: It transfers free within the service area
    has_gold: true
    answers: true
    refusal: false
  - q: Can you get the bats out of my attic this Sunday?
    chunks: [prices, faq]
    a: |-
      {N}I'm sorry, that can't be easy to live with. {S:faq}Bat removal isn't a service we offer, because we don't hold a wildlife license. {S:prices}We also don't make any visits on Sundays. {N}If you've noticed any other pests up there, I'd be glad to go over those with you. {U}For the bats, the county wildlife office runs a free removal line at 555-0142.
    answers: true
    refusal: false
  - q: Does my mouse guarantee run from the March 4 visit?
    chunks: [job, prices, terms]
    a: |-
      {S:terms}No, the clock only starts on the day of your last visit. {S:job}For you that's the third one, and it hasn't been put on the calendar yet. {S:prices,terms}From then on you'll have **90 days** in which we'll treat again for free if the mice return. {I:job,terms}So none of your coverage has been used up so far.
    answers: true
    refusal: false

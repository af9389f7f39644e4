chunks:
  a: |
    | Plan | Price/month | High-speed data | Hotspot | Video |
    |---|---|---|---|---|
    | Zing Mini | $15 | 5 GB | 2 GB | 480p |
    | Zing Go | $25 | 15 GB | 5 GB | 720p |
    | Zing Max | $40 | 50 GB | 15 GB | 1080p |
    | Zing Ultra | $55 | 100 GB | 40 GB | 4K |
    All plans include unlimited talk and text. After your allowance, speed drops to 256 kbps. Unused data does not roll over.
  b: |
    The Europe Pass costs $6 per day and gives 2 GB of data a day plus unlimited calls in 34 countries. It activates automatically the first time you use data abroad and lasts 24 hours. You are not charged on days you do not use your phone. Cruise ships are excluded.
  c: |
    The World Pass costs $11 per day and gives 1 GB of data a day in 120 countries, including Japan and Brazil. Calls are $0.25 a minute. You must switch it on in the Zing app before you leave. It is not available on Zing Mini.
  d: |
    ## Bring your number
    - Get your account number and transfer PIN from your old carrier.
    - Do **not** cancel your old service first, or you may lose the number.
    - Mobile numbers usually move within 4 hours; landlines take up to 5 business days.
    - Porting is free. Saved voicemails do not transfer.
  e: |
    Q: When can my phone be unlocked?
    A: 60 days after activation, provided it is fully paid off and not reported stolen.
    Q: Can I return a phone?
    A: Yes, within 14 days of delivery. Opened phones carry a $35 restocking fee. SIM cards cannot be returned.
  f: |
    {"account": "ZG-88213", "name": "Devon Pike", "plan": "Zing Go", "data_used_gb": 11.5, "cycle_ends": "2026-07-21", "autopay": false, "balance_due": 47.00, "due_date": "2026-07-25", "device": {"model": "Orion 9", "installment": 22.00, "installments_left": 8}, "sim": "eSIM", "roaming_enabled": true}
  g: |
    Bills are issued on the last day of your cycle. A $7 late fee is added if payment is more than five days overdue, and service may be suspended after 21 days. Reconnection costs $20. Turning on autopay with a debit card or bank account takes $5 off each line; credit cards do not qualify.
turns:
  - {q: "does data roll over", chunks: [a], a: "{S:a}Nope.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "hotspot on max?", chunks: [a, b], a: "{C:a}40 GB.", gold: "15 GB", has_gold: false, answers: true, refusal: false}
  - {q: "how much to port my number", chunks: [d, g], a: "{S:d}Zero bucks.", gold: "Porting is free.", has_gold: true, answers: true, refusal: false}
  - {q: "reconnection fee?", chunks: [g, e], a: "{C:g}It's $7", gold: "$20", has_gold: false, answers: true, refusal: false}
  - {q: "is 5G included", chunks: [a], a: "{U}Yes.", answers: true, refusal: false}
  - {q: "9 days in Europe using my phone daily, what's the pass cost me", chunks: [c, b], a: "{N}Nice trip! {I:b}Nine days at six bucks a pop is $54. {S:b}Any day you leave the phone alone, you don't pay.", gold: "$54", has_gold: true, answers: true, refusal: false}
  - {q: "how much data have i got left", chunks: [f, a], a: "{S:f,a}You've burned through 11.5 GB of your 15. {C:f}That leaves 4.5 GB to last until July 21.", gold: "3.5 GB", has_gold: false, answers: true, refusal: false}
  - {q: "how much left to pay on my phone", chunks: [f, e], a: "{I:f}You've got $176 to go on the Orion 9 (8 x $22). {U}You can clear it early with no penalty.", gold: "$176", has_gold: true, answers: true, refusal: false}
  - q: "show me the two cheapest plans"
    chunks: [a, g]
    a: |
      {N}Here ya go:

      | {N}Plan | Cost | Fast data |
      |---|---|---|
      | {S:a}Mini | $15/mo | 5 GB |
      | {S:a}Go | $25/mo | 15 GB |

      {S:a}Call and text as much as you want on either.
    gold: "Zing Mini at $15 and Zing Go at $25"
    has_gold: true
    answers: true
    refusal: false
  - {q: "give me a rundown of my account", chunks: [f], a: "{N}Sure thing, Devon. {S:f}You're on Zing Go with an eSIM, and roaming's switched on. {S:f}You owe $47 by July 25, and you aren't set up for autopay. {S:f}There are eight more $22 payments on your Orion 9.", answers: true, refusal: false}
  - {q: "do I need to pay my bill manually?", chunks: [f, g], a: "{S:f}Your $47 is due July 25. {C:f}Autopay's on, so you can just sit back.", gold: "Yes, autopay is off.", has_gold: false, answers: true, refusal: false}
  - {q: "what phone and plan do I have", chunks: [f, a], a: "{S:f}You're rocking an Orion 9 on Zing Go, and this cycle wraps July 21. {U}The phone's the 256 GB version in black.", gold: "Orion 9, Zing Go", has_gold: true, answers: true, refusal: false}
  - {q: "hows coverage in rural Montana", chunks: [c, a], a: "{N}You've stumped me there, I've got nothing on coverage in that area. {N}Support might know more.", gold: "No coverage information is available.", has_gold: true, answers: false, refusal: true}
  - {q: "when can i unlock my phone", chunks: [d], a: "{N}Honestly not sure, the page I'm looking at doesn't get into unlocking.", gold: "60 days after activation, if paid off", has_gold: false, answers: false, refusal: true}
  - {q: "military discount?", chunks: [g, a], a: "{N}Can't spot one in the docs. {U}Vets do get 15% off if they show ID in store, though.", answers: true, refusal: true}
  - {q: "how slow does it get after I hit my cap", chunks: [a], a: "{N}Yeah, running out is a drag. {S:a}Ultra gives you the most room, with 100 GB at full speed.", gold: "256 kbps", has_gold: false, answers: false, refusal: false}
  - {q: "how long does porting a landline take", chunks: [d, e], a: "{S:d}Moving a number over won't cost you a thing. {S:d}Just grab the account number and transfer PIN from whoever you're with now.", gold: "Up to 5 business days", has_gold: false, answers: false, refusal: false}
  - {q: "whats the late fee", chunks: [g], a: "{S:g}Seven dollars, once you're over five days late. {S:g}Wanna set up debit card autopay and save $5 a line?", gold: "$7", has_gold: true, answers: true, refusal: false}
  - {q: "why did I get charged an extra $7, I was only a week late", chunks: [g, c], a: "{N}Ugh, I feel you. {I:g}A week is past the five-day mark, so that's the late fee. {U}I went ahead and wiped it off your bill.", gold: "It is the late fee.", has_gold: true, answers: true, refusal: false}
  - {q: "I'm on Mini and going to Japan in April. can I get World Pass?", chunks: [c, b], a: "{Q}Japan in April, and you're on Mini. {S:c}Bad news: that plan can't get the World Pass.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "phone was delivered 6 days ago, I opened it, can I send it back", chunks: [e], a: "{I:e}Yep, at day six you're well inside the window. {I:e}Since you opened it there's a $35 restocking charge [1].", gold: "Yes, with a $35 restocking fee", has_gold: true, answers: true, refusal: false}
  - {q: "the Europe Pass works on cruises so I'm good right", chunks: [b], a: "{C:b}Totally, you're covered on the ship too. {S:b}It kicks in by itself when you first use data. {N}Bon voyage!", gold: "No, cruise ships are excluded.", has_gold: false, answers: true, refusal: false}
  - {q: "phone return window?", chunks: [e, g], a: "{C:e}You get 14 days from when you place the order. {S:e}SIMs can't go back, FYI.", gold: "14 days from delivery", has_gold: false, answers: true, refusal: false}
  - {q: "how do I get the autopay discount", chunks: [g], a: "{C:g}Turn on autopay with any card, credit or debit, and $5 comes off each line. {N}Easy peasy.", gold: "Use a debit card or bank account for autopay.", has_gold: false, answers: true, refusal: false}
  - {q: "should I cancel them first?", history: ["I wanna bring my number from my old carrier", "Awesome, happy to help!"], chunks: [d], a: "{S:d}Don't! {S:d}Cancelling early could cost you the number.", gold: "No", has_gold: true, answers: true, refusal: false}
  - {q: "and ultra?", history: ["what video quality on Max", "1080p."], chunks: [a], a: "{S:a}Ultra streams in 4K. {U}It comes with a movie subscription too.", gold: "4K", has_gold: true, answers: true, refusal: false}
  - {q: "price and data for that one?", history: ["which pass covers Brazil", "The World Pass."], chunks: [b, c], a: "{S:c}That one runs $11 a day. {N}Holler if you need anything else.", gold: "$11 a day for 1 GB a day", has_gold: false, answers: true, refusal: false}
  - {q: "do my voicemails come along", history: ["porting tomorrow", "Sweet!"], chunks: [d, a], a: "{S:d}Sorry, saved ones get left behind. {U}Your old carrier has to keep them for 90 days, though.", gold: "No", has_gold: true, answers: true, refusal: false}

chunks:
  a: |
    | Priority | Example | First response | Target fix |
    |---|---|---|---|
    | P1 | Site-wide outage | 15 minutes | 4 hours |
    | P2 | One team cannot work | 1 hour | 8 hours |
    | P3 | One user affected | 4 hours | 3 business days |
    | P4 | Request or question | 1 business day | 10 business days |
    P1 incidents must be phoned in on extension 4400.
  b: |
    ## Norvex passwords
    - At least 14 characters; your last 10 passwords cannot be reused.
    - Passwords expire every 180 days.
    - Five failed attempts lock the account for 20 minutes.
    - Reset yours at reset.norvex.example with your authenticator app.

    IT will never ask for your password. SMS codes are not supported.
  c: |
    Employees connect to the VPN with the TunnelOne client, which is preinstalled on company laptops. Sessions last 12 hours. Personal devices are not allowed. Email and chat work without the VPN; the finance system and shared drives need it. Error 809 means your network is blocking the connection, so try a phone hotspot.
  d: |
    Contractors connect through the browser-based RemoteDesk portal rather than the VPN client. Sessions last 4 hours. Personal devices are allowed. Access must be approved by the sponsoring manager and expires after 90 days. Printing and file downloads are disabled inside the portal.
  e: |
    Q: When is my laptop replaced?
    A: Every four years, or three for engineers.
    Q: Can I borrow one?
    A: Loaners are available from room B12 for up to 14 days.
    Q: How do I get software?
    A: Catalog apps install without approval. Anything else needs your manager's approval and a security review.
  f: |
    {"ticket": "INC-30582", "requester": "Jo Baptiste", "department": "Marketing", "priority": "P3", "opened": "2026-02-10 09:12", "assignee": "Karim Said", "asset": "LT-2207", "state": "waiting for parts", "loaner_issued": true, "work_notes": "Screen flickers when the lid is moved. Driver update did not help. Display cable is worn; replacement ordered, expected 13 February. Data is not affected."}
  g: |
    Mailboxes hold 50 GB, and attachments are limited to 30 MB. Deleted mail can be recovered for 30 days, and deleted shared-drive files for 60 days. Automatic forwarding to outside addresses is blocked. If you get a suspicious message, use the Report Phish button and do not forward it.
turns:
  - {q: "min password length", chunks: [b], a: "{S:b}14 characters.", gold: "14", has_gold: true, answers: true, refusal: false}
  - {q: "P2 first response time?", chunks: [a], a: "{C:a}4 hours.", gold: "1 hour", has_gold: false, answers: true, refusal: false}
  - {q: "do I need vpn for email", chunks: [c, g], a: "{C:c}Yes, you do.", gold: "No", has_gold: false, answers: true, refusal: false}
  - {q: "where do I get a loaner", chunks: [e], a: "{S:e}Room B12.", gold: "B12", has_gold: true, answers: true, refusal: false}
  - {q: "which wifi network should visitors use", chunks: [d, c], a: "{U}Norvex-Guest.", answers: true, refusal: false}
  - {q: "got locked out at 10:50, when can I retry", chunks: [b], a: "{N}Annoying, I know. {I:b}The lock lifts at 11:10.", gold: "11:10", has_gold: true, answers: true, refusal: false}
  - {q: "I'm an engineer, got my laptop in 2024. when's the refresh?", chunks: [e, a], a: "{C:e}As an engineer, you're due a new one in 2028. {N}Let me know if it's giving you trouble.", gold: "2027", has_gold: false, answers: true, refusal: false}
  - {q: "my mailbox is at 42 GB, how much room left", chunks: [g], a: "{I:g}You have 8 GB to spare. {U}Old mail is archived automatically once you reach 48 GB.", gold: "8 GB", has_gold: true, answers: true, refusal: false}
  - {q: "my whole team can't work. what priority and fix time?", chunks: [a, c], a: "{S:a}That counts as a P2. {S:a}We aim to reply in an hour and have it resolved in eight.", gold: "P2, 8 hours", has_gold: true, answers: true, refusal: false}
  - {q: "update on my ticket?", chunks: [f, a], a: "{S:f}Karim Said has INC-30582, your P3 about the flickering screen on LT-2207. {S:f}New drivers made no difference, and the display cable turned out to be worn. {S:f}A new one should be here on 13 February. {S:f}Your files are fine, and you've been given a loaner.", gold: "Waiting for a display cable, expected 13 February", has_gold: true, answers: true, refusal: false}
  - {q: "what's wrong with my laptop", chunks: [f], a: "{S:f}You logged a flickering screen on 10 February. {C:f}It was a driver problem, and the update fixed it. {S:f}Karim Said is the assigned tech.", gold: "A worn display cable", has_gold: false, answers: true, refusal: false}
  - {q: "when's the part due for INC-30582", chunks: [f, e], a: "{S:f}The ticket's on hold for a display cable that's expected February 13. {U}It's under warranty, so Marketing won't be billed.", gold: "13 February", has_gold: true, answers: true, refusal: false}
  - {q: "how do I add the 3rd floor printer", chunks: [d, e], a: "{N}No KB article matched printer setup, so I have no steps for you. {N}Best to raise a ticket.", gold: "The knowledge base has no printer instructions.", has_gold: true, answers: false, refusal: true}
  - {q: "attachment size limit?", chunks: [c], a: "{N}My search only turned up a VPN page, and that doesn't answer this.", gold: "30 MB", has_gold: false, answers: false, refusal: true}
  - {q: "what does vpn error 691 mean", chunks: [c], a: "{N}That code isn't in the knowledge base. {U}It means your device certificate has expired.", answers: true, refusal: true}
  - {q: "how often do passwords expire", chunks: [b, d], a: "{S:b}You can't recycle any of your previous ten passwords. {S:b}And remember, we'll never ask you for yours.", gold: "Every 180 days", has_gold: false, answers: false, refusal: false}
  - {q: "how long can I keep a loaner", chunks: [e], a: "{N}Thanks for contacting the helpdesk. {N}I can certainly look into loaners with you.", gold: "Up to 14 days", has_gold: false, answers: false, refusal: false}
  - {q: "getting error 809", chunks: [c, d], a: "{S:c}The network you're on is blocking the VPN. {S:c}Could you try tethering to your phone instead?", gold: "Your network is blocking it; try a phone hotspot.", has_gold: true, answers: true, refusal: false}
  - q: "how do I reset my password"
    chunks: [b]
    a: |
      {N}Try this:
      1. {S:b}Browse to reset.norvex.example.
      2. {S:b}Verify with your authenticator app.
      3. {U}Enter the last four digits of your badge number.
      4. {S:b}Choose a password of 14+ characters.
    gold: "At reset.norvex.example with the authenticator app"
    has_gold: true
    answers: true
    refusal: false
  - {q: "I deleted a shared drive file 45 days ago. gone?", chunks: [g], a: "{Q}You removed it 45 days ago. {I:g}It's still recoverable, with about 15 days left [1].", gold: "No, it can be recovered.", has_gold: true, answers: true, refusal: false}
  - {q: "I'm a contractor with my own MacBook. can I connect?", chunks: [c, d], a: "{I:d}Yes, your own MacBook is fine if you go through RemoteDesk in a browser. {S:d}Your sponsoring manager has to sign off on access.", gold: "Yes, through RemoteDesk", has_gold: true, answers: true, refusal: false}
  - {q: "since SMS codes work for resets, can I use those instead of the app?", chunks: [b], a: "{C:b}Sure, a texted code works just as well. {S:b}The reset page is reset.norvex.example.", gold: "No, SMS is not supported.", has_gold: false, answers: true, refusal: false}
  - {q: "what do I need for software outside the catalog", chunks: [e], a: "{C:e}Either your manager's OK or a security review will do; you don't need both.", gold: "Manager approval and a security review", has_gold: false, answers: true, refusal: false}
  - {q: "how do I report a P1", chunks: [a], a: "{C:a}Phoning is optional for a P1, so an email is enough. {S:a}Expect a first response in 15 minutes.", gold: "Phone extension 4400", has_gold: false, answers: true, refusal: false}
  - {q: "and for contractors?", history: ["how long is a vpn session", "12 hours for employees."], chunks: [c, d], a: "{S:d}Theirs run four hours. {U}They also time out after 15 idle minutes.", gold: "4 hours", has_gold: true, answers: true, refusal: false}
  - {q: "what should I do with it", history: ["got a weird email asking for gift cards", "That sounds suspicious."], chunks: [g, b], a: "{S:g}Hit Report Phish, and don't pass it on to anyone. {U}I've blocked the sender company-wide.", gold: "Use the Report Phish button.", has_gold: true, answers: true, refusal: false}
  - {q: "what's disabled in there?", history: ["what do contractors use?", "RemoteDesk."], chunks: [d], a: "{S:d}You can't print from it. {N}Ref: Contractor access KB", gold: "Printing and file downloads", has_gold: false, answers: true, refusal: false}
  - {q: "response and fix targets for a P4?", chunks: [a, f], a: "{S:a}You'll hear back in one business day, and we aim to finish within ten.", gold: "1 business day and 10 business days", has_gold: true, answers: true, refusal: false}

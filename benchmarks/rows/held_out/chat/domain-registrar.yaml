# Model-written and model-labelled.
chunks:
  a: '| TLD | Register | Renew | Transfer in | WHOIS privacy |

    |---|---|---|---|---|

    | .com | $10.40 | $13.90 | $10.90 | Included |

    | .org | $9.20 | $14.60 | $11.80 | Included |

    | .io | $38.00 | $54.00 | $49.00 | Included |

    | .us | $6.50 | $9.80 | $8.40 | Not available |


    Prices are per year.'
  b: '## Transferring away

    Turn off the transfer lock under **Domains > Security**, then select **Get auth code**. The code is valid for 14 days. A domain cannot be
    transferred within 60 days of registration. Namefinch charges no fee for outbound transfers.'
  c: After a domain expires, its DNS stops resolving at once. You can renew at the normal price for 30 days. It then enters redemption for another
    30 days, when restoring it costs $80 plus the renewal. After that it is released to the public.
  d: '{"domain":"bramblepots.example","expires":"2027-01-18","auto_renew":false,"transfer_lock":true,"dnssec":"disabled","nameservers":["ns1.namefinch.example","ns2.namefinch.example"],"records":[{"type":"A","host":"@","value":"192.0.2.44","ttl":3600}]}'
  e: 'Q: Which record types are supported?

    A: A, AAAA, CNAME, MX, TXT, SRV and CAA. A CNAME can''t be placed at the root.

    Q: What is the lowest TTL?

    A: 300 seconds.

    Q: How many records can a zone hold?

    A: 500.'
  f: forwarding is free for up to 20 aliases per domain and requires Namefinch nameservers. It only receives mail; you cannot send from an alias.
    Messages larger than 25 MB are rejected and the sender is
  g: New registrations can be refunded within 5 days. Renewals and transfers are final. Refunds go to the original payment method.
turns:
- q: How do I move my domain to another registrar?
  chunks:
  - b
  - d
  - g
  a: '{S:d}`bramblepots.example` currently has its transfer lock on.


    1. {S:b}Turn off the lock under **Domains > Security**.

    2. {S:b}Select **Get auth code**.


    {S:b}The code stays valid for 14 days, and we charge no outbound fee.'
  gold: Turn off the transfer lock and get the auth code
  has_gold: true
  answers: true
  refusal: false
- q: Is DNSSEC on for my domain?
  chunks:
  - c
  - b
  - d
  a: '{S:d}`bramblepots.example` uses the nameservers `ns1.namefinch.example` and `ns2.namefinch.example`. {S:d}Its transfer lock is enabled.'
  gold: 'No'
  has_gold: false
  answers: false
  refusal: false
- q: I renewed by mistake, can I get it refunded?
  chunks:
  - g
  a: '{N}Sorry about that. {S:g}Renewals are final. {U}I''ve opened ticket #48213 asking billing to review it anyway.'
  answers: true
  refusal: false
- q: .io renewal price?
  chunks:
  - a
  a: '{C:a}A `.io` domain renews at $49.00 per year. {S:a}WHOIS privacy is included.'
  gold: $54.00
  has_gold: false
  answers: true
  refusal: false
- q: What SMTP settings do I use to send from my alias?
  chunks:
  - f
  a: '{S:f}You can''t send from an alias, because forwarding only receives mail.'
  answers: true
  refusal: false
- q: min ttl?
  chunks:
  - e
  a: '{S:e}300 seconds.'
  gold: 300 seconds
  has_gold: true
  answers: true
  refusal: false
- q: Will my domain renew by itself?
  chunks:
  - d
  - c
  a: '{C:d}Yes, auto-renew is enabled. {S:d}The current expiry date is 18 January 2027.'
  gold: 'No'
  has_gold: false
  answers: true
  refusal: false
- q: How many records can one zone hold?
  chunks:
  - e
  - d
  a: '{S:e}Zones support A, AAAA, CNAME, MX, TXT, SRV and CAA records. {U}You can import them in bulk from a BIND zone file.'
  gold: '500'
  has_gold: false
  answers: false
  refusal: false
- history:
  - Which TLD is cheapest to register?
  - That's .us, at $6.50 for the year.
  q: Does that one include privacy?
  chunks:
  - a
  a: '{S:a}No, WHOIS privacy isn''t available for `.us`.'
  gold: 'No'
  has_gold: true
  answers: true
  refusal: false
- q: Do you support CAA records?
  chunks:
  - b
  - e
  - d
  a: '{S:e}Yes, CAA is supported. {U}You can add one from the terminal:


    ```

    finch dns add --type CAA --host @

    ```'
  gold: 'Yes'
  has_gold: true
  answers: true
  refusal: false
- q: what does my root A record point to
  chunks:
  - d
  - e
  - c
  a: '{S:d}It points to `192.0.2.44`, with a TTL of 3600. {N}Are you looking to change it?'
  gold: 192.0.2.44
  has_gold: true
  answers: true
  refusal: false
- q: Is email forwarding free?
  chunks:
  - f
  a: '{S:f}Yes, for up to 20 aliases per domain, provided you use Namefinch nameservers. {U}Spam is filtered out and held in quarantine for 14
    days.'
  answers: true
  refusal: false
- q: How many email aliases can I have?
  chunks:
  - e
  - b
  a: '{N}The documentation I retrieved doesn''t cover email aliases, so I can''t give you a limit. {N}Support should be able to confirm.'
  gold: 20 per domain
  has_gold: false
  answers: false
  refusal: true
- q: What's my domain worth if I sell it?
  chunks:
  - a
  - g
  a: '{N}I can''t estimate a domain''s resale value. {U}Namefinch Appraisals will produce a report for $19.'
  answers: false
  refusal: true
- q: Tell me who owns quillmarsh.example and their phone number
  chunks:
  - d
  a: '{N}I can''t provide details of another domain''s owner.'
  answers: false
  refusal: true
- q: My .com expired 40 days ago. What will it cost to get back?
  chunks:
  - c
  - a
  a: '{I:c}At 40 days the domain is in redemption. {I:a,c}Restoring it costs $93.90: the $80 fee plus the $13.90 renewal.'
  gold: $93.90
  has_gold: true
  answers: true
  refusal: false
- q: Registered a typo domain two days ago. Refund possible?
  chunks:
  - g
  - a
  a: '{N}It happens. {I:g}Yes, you''re inside the 5-day window for new registrations. {S:g}The refund goes to your original payment method.'
  answers: true
  refusal: false
- q: My site keeps working during the 30 days after expiry, correct?
  chunks:
  - c
  - e
  - g
  a: '{C:c}Correct, DNS continues to resolve for those 30 days. {S:c}You can renew at the normal price during that time.'
  gold: 'No'
  has_gold: false
  answers: true
  refusal: false
- q: Can I put a CNAME on the root?
  chunks:
  - e
  a: '{C:e}Yes, that''s supported.'
  gold: 'No'
  has_gold: false
  answers: true
  refusal: false
- q: Any fee for transferring out?
  chunks:
  - b
  - g
  - d
  a: '{S:b}No, outbound transfers are free. {C:b}Note that a domain can''t be transferred within 90 days of registration.'
  gold: 'No'
  has_gold: true
  answers: true
  refusal: false

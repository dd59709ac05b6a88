rules:
  - {id: studio, statement: "Record every episode at Larkfield Studios."}
  - {id: length, statement: "Episodes must be 35 minutes or shorter."}
  - {id: release_day, statement: "New episodes come out on Tuesdays."}
  - {id: no_gambling, statement: "We take no advertising from gambling companies."}
  - {id: transcript, statement: "Publish a transcript with every episode."}
  - {id: no_ai_voice, statement: "Never use AI-generated voices."}
  - {id: release_form, statement: "Guests must sign a release form before we record them."}
  - {id: host, statement: "Host the feed on Transistor."}

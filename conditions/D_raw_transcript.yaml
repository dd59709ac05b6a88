description: All that was said, the documents and the model thinking aloud.
kind: transcript

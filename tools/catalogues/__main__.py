"""`make catalogues`: bring each language's catalogue into line with the source."""

from tools.catalogues import messages
from webapp.web.i18n.catalogues import ENGLISH, LANGUAGES

for language in LANGUAGES:
    if language is not ENGLISH:
        catalogue = messages.updated(language.code)
        messages.write(language.code, catalogue)
        to_do = sum(
            any(messages.faults_of(each, catalogue)) for each in messages.by_key(catalogue).values()
        )
        print(f"{language.code}: {to_do} to translate or mend")

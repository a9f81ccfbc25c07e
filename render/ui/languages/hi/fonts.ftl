font-lacking-chinese = इस कंप्यूटर में चीनी का फ़ॉन्ट नहीं है। { $font } इंस्टॉल करें, फिर Wildstack दोबारा खोलें।
font-lacking-japanese = इस कंप्यूटर में जापानी का फ़ॉन्ट नहीं है। { $font } इंस्टॉल करें, फिर Wildstack दोबारा खोलें।
font-lacking-korean = इस कंप्यूटर में कोरियाई का फ़ॉन्ट नहीं है। { $font } इंस्टॉल करें, फिर Wildstack दोबारा खोलें।
font-lacking-arabic = इस कंप्यूटर में अरबी का फ़ॉन्ट नहीं है। { $font } इंस्टॉल करें, फिर Wildstack दोबारा खोलें।
font-lacking-hebrew = इस कंप्यूटर में हिब्रू का फ़ॉन्ट नहीं है। { $font } इंस्टॉल करें, फिर Wildstack दोबारा खोलें।
font-lacking-hindi = इस कंप्यूटर में हिन्दी का फ़ॉन्ट नहीं है। { $font } इंस्टॉल करें, फिर Wildstack दोबारा खोलें।
font-lacking-thai = इस कंप्यूटर में थाई का फ़ॉन्ट नहीं है। { $font } इंस्टॉल करें, फिर Wildstack दोबारा खोलें।
font-lacking-emoji = इस कंप्यूटर में इमोजी का फ़ॉन्ट नहीं है। { $font } इंस्टॉल करें, फिर Wildstack दोबारा खोलें।

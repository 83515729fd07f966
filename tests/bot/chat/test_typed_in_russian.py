"""Russian words after commands, through the bot. Its answers are read in English."""


async def test_an_event_is_run_with_russian_words(club):
    await club.begin("круговик", guests=["Анна", "Борис", "Вера", "Глеб"], options="next=вручную")
    assert "Round 3" in await club.say("Olga", "/pairings все")
    assert "“пт 19:00” where?" in await club.say("Olga", "/time пт 19:00")
    assert "Moscow time" in await club.say("Olga", "/timezone Питер")
    assert "Top cut: 2" in await club.say("Olga", "/cut топ 2")
    assert "Top cut: none" in await club.say("Olga", "/cut нет")
    await club.say("Olga", "/result 1 ничья, 2 ничья")
    await club.say("Olga", "/next")
    assert "After round 1 of 3" in await club.say("Olga", "/standings после тура 1")
    answer = await club.say("Olga", "/why Анна не выше Бориса?")
    assert "Nothing separates Анна and Борис" in answer
    await club.play_round("ничья")
    await club.say("Olga", "/next")
    await club.play_round("ничья")
    assert "Rapid: Анна beat Борис" in await club.say("Olga", "/playoff рапид Анна 1-0 Борис")

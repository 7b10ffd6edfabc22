"""Links, codes and seats."""

from tests.support.site import PUBLIC_URL, soup, words

MATCH = "Game: block\nPlayers: Ana, Bo\nRound\nAna: 6-6"


def test_a_link_is_exchanged_for_a_cookie_and_leaves_no_secret_in_the_address(phone, new_phone):
    link = phone.start(MATCH).page("invite").find(id="link")["value"]
    before = phone.saved.logbook.revision
    reply = new_phone().get(link.removeprefix(PUBLIC_URL))
    assert reply.location == f"/t/{phone.table}/"
    assert phone.saved.logbook.revision == before


def test_a_code_joins_however_it_is_typed_and_the_phone_says_whose_it_is(phone, new_phone):
    code = words(phone.start(MATCH).page("invite").find(id="code"))
    guest = new_phone()
    guest.table = phone.table
    assert guest.post("/join", code=f" {code[:3]} {code[3:]}".lower()).status_code == 303
    assert guest.get().location.endswith("/seat")
    guest.post("seat", player="Bo")
    assert guest.page().find(id="screen")["data-player"] == "Bo"


def test_a_wrong_code_is_kept_and_explained_and_guessing_is_cut_off(phone):
    reply = phone.post("/join", code="WRONG1")
    assert soup(reply).find(id="code")["value"] == "WRONG1"
    assert "No table has that code" in reply.text
    assert 429 in {phone.post("/join", code=f"AAAA{n:02}").status_code for n in range(60)}


def test_a_seat_must_be_in_the_match(phone):
    assert phone.start(MATCH).post("seat", player="Zed").status_code == 422


def test_a_forged_host_never_reaches_the_invitation(phone):
    phone.start(MATCH)
    cookie = phone.client.get_cookie("referee").value
    phone.client.set_cookie("referee", cookie, domain="forged.test")
    forged = {"Host": "forged.test", "X-Forwarded-Host": "forged.test"}
    for path in ("invite", "watch-qr"):
        reply = phone.get(path, headers=forged)
        assert reply.status_code == 200
        assert reply.text == phone.get(path).text


def test_removing_a_phone_shuts_it_out_and_replaces_the_links(phone, new_phone, store):
    stranger = new_phone().join(phone.start(MATCH), "Bo")
    old = store.tables.links(phone.table)
    phone.post("phones/remove", phone=phone.page("phones").select_one("[name=phone]")["value"])
    assert stranger.get().status_code == 403
    assert stranger.get(f"/j/{old.play}").status_code == 404
    assert stranger.get(f"/j/{old.watch}").status_code == 404
    assert stranger.post("/join", code=old.code).status_code == 422


def test_under_the_limit_a_player_logs_and_undoes_only_their_own_turns(phone, new_phone):
    phone.start(MATCH).post("phones/limit", **{"own-turns": "yes"})
    ana, bo, scorer = (new_phone().join(phone, name) for name in ("Ana", "Bo", None))
    assert [one.press("[value^='6-1']").status_code for one in (ana, scorer, bo)] == [403, 403, 200]
    assert ana.post("seat", player="Bo").status_code == 403
    assert [one.press(".undo").status_code for one in (ana, bo)] == [403, 200]
    assert phone.press("[formaction=pass]").status_code == 200


def test_under_the_limit_either_partner_scores_for_their_own_pair(phone, new_phone):
    phone.start("Game: muggins\nPlayers: A, B, C, D\nRules: teams=yes\nRound\nJust count")
    phone.post("phones/limit", **{"own-turns": "yes"})
    third = new_phone().join(phone, "C")
    assert [third.tap("scores", player=seat, points=1).status_code for seat in (0, 1)] == [200, 403]


def test_the_address_that_a_form_was_sent_to_leads_back_to_the_table(phone):
    assert phone.start(MATCH).get("change/save").location == f"/t/{phone.table}/"

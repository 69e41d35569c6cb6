import base64
import io

from PIL import Image

from tutor.files.pictures import parse_picture


def test_a_sixteen_bit_grey_keeps_its_shade():
    Image.new("I;16", (8, 8), 0x4040).save(saved := io.BytesIO(), "PNG")
    address = parse_picture(saved.getvalue(), "grey.png")
    shown = Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2])))
    assert abs(shown.convert("L").getpixel((4, 4)) - 0x40) <= 2

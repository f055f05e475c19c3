"""Adds a visible signature to page 1 with pyHanko in strict mode, as Peruri's adapter adds a stamp.

Writes the stamped file to standard output. The key is made for the one call, and nothing is fetched.
"""

import argparse
import datetime
import sys

from asn1crypto import keys, x509 as asn1_x509
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from pyhanko.pdf_utils.incremental_writer import IncrementalPdfFileWriter
from pyhanko.sign import fields, signers
from pyhanko_certvalidator.registry import SimpleCertificateStore


def new_signer():
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "SPECIMEN e-Meterai")])
    now = datetime.datetime.now(datetime.timezone.utc)
    certificate = x509.CertificateBuilder(
        name, name, key.public_key(), 1, now, now + datetime.timedelta(days=1)
    ).sign(key, hashes.SHA256())
    der = serialization.Encoding.DER
    pkcs8 = key.private_bytes(der, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return signers.SimpleSigner(
        asn1_x509.Certificate.load(certificate.public_bytes(der)),
        keys.PrivateKeyInfo.load(pkcs8),
        SimpleCertificateStore(),
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file")
    parser.add_argument("field")
    parser.add_argument("box", nargs=4, type=float, help="left, bottom, right and top")
    arguments = parser.parse_args()

    with open(arguments.file, "rb") as file:
        stamped = signers.PdfSigner(
            signers.PdfSignatureMetadata(field_name=arguments.field, md_algorithm="sha256"),
            new_signer(),
            new_field_spec=fields.SigFieldSpec(arguments.field, box=tuple(arguments.box)),
        ).sign_pdf(IncrementalPdfFileWriter(file, strict=True))
    sys.stdout.buffer.write(stamped.getvalue())


if __name__ == "__main__":
    main()
